import * as v from "valibot";
import { type Field, type FieldOptions, optional } from "../core/field.ts";
import type { TableFigure } from "../core/figure.ts";
import { quote, under } from "../core/refusal.ts";
import { defineRule } from "../core/rule.ts";
import { textField } from "../core/scalars.ts";
import { formatChance, formatNumber, listed, plural } from "../core/words.ts";
import { formatDice } from "./expression.ts";
import { tableLimits } from "./limits.ts";
import { formatTotals, type RandomTable, readTables } from "./table-reader.ts";
import {
  checkLinks,
  type LinkedTable,
  linkTables,
  rollTable,
  type TableRoll,
} from "./table-roll.ts";

export interface TableOdds {
  /** Empty if it has no heading. */
  readonly name: string;
  readonly dice: string;
  /** Lowest first. An open end, as in `12+`, is null. */
  readonly rows: readonly {
    readonly from: number | null;
    readonly to: number | null;
    readonly text: string;
  }[];
  /** Of each row. */
  readonly chances: readonly number[];
}

/** A table as it was pasted, or its lines as an array. */
export function tableField(options: FieldOptions<string>): Field<string> {
  const { characters } = tableLimits;
  return {
    ...options,
    control: { kind: "text", placeholder: "1-3 2d6 goblins\n4-6 Fog", multiline: true },
    schema: v.pipe(v.string(), v.minLength(1), v.maxLength(characters)),
    expects: `a table with a row on each line (at most ${formatNumber(characters)} characters)`,
    coerce: (given) =>
      Array.isArray(given) && given.every((line) => typeof line === "string")
        ? given.join("\n")
        : given,
  };
}

export function oddsFor({ name, dice, rows }: RandomTable): TableOdds {
  const end = (total: number): number | null => (Number.isFinite(total) ? total : null);
  return {
    name,
    dice: formatDice(dice),
    rows: rows.map(({ from, to, text }) => ({ from: end(from), to: end(to), text })),
    chances: rows.map(({ chance }) => chance),
  };
}

function explainTable({ name, dice, rows, isNamed }: RandomTable): string {
  const idle = rows.filter(({ chance }) => chance === 0).map(formatTotals);
  const why = isNamed ? "as its heading says" : "which fits them";
  const unrolled = idle.length > 0 ? ` It never rolls ${listed(idle, "or")}.` : "";
  return `${name || "The table"} has ${plural(rows.length, "row")} and takes ${formatDice(dice)}, ${why}.${unrolled}`;
}

export function figureOf({ name, dice, rows, chances }: TableOdds): TableFigure {
  return {
    kind: "table",
    title: name || "The table",
    long: true,
    columns: [dice, "Result", "Chance"],
    rows: rows.map(({ from, to, text }, at) => [
      formatTotals({ from: from ?? -Infinity, to: to ?? Infinity }),
      text,
      formatChance(chances[at] as number),
    ]),
  };
}

function read(text: string): { tables: [LinkedTable, ...LinkedTable[]]; notes: string[] } {
  return under("table", () => {
    const tables = linkTables(readTables(text));
    const unknown = checkLinks(tables);
    return {
      tables,
      notes: unknown.map((name) => `No table is named ${quote(name)}, so it stays as text.`),
    };
  });
}

export default defineRule({
  id: "dice/table",
  title: "Random table",
  about: "Rolls on any table that you paste, and gives the chance of each row.",
  inputs: {
    table: tableField({
      label: "Table",
      help: "Paste it from a blog, a PDF or a spreadsheet. Dice in a row are rolled, and [a name] rolls on the table with that heading.",
    }),
    author: optional(
      textField({ label: "Author", help: "Credited wherever the table is shown.", max: 100 }),
    ),
  },
  example: {
    table:
      "On the marsh road (2d6)\n2-4 2d4 eel poachers\n5-8 Fog until noon\n9-11 A pedlar selling [wares]\n12 A heron that knows your name\n\nWares\n1-3 tallow candles\n4 a map of the causeway",
  },

  answer({ table }) {
    const { tables, notes } = read(table);
    const [first, ...others] = tables;
    const chances = first.rows.map(({ chance }) => chance).filter((chance) => chance > 0);
    const [least, most] = [Math.min(...chances), Math.max(...chances)].map(formatChance);
    return {
      result: { ...oddsFor(first), others: others.map(oddsFor) },
      summary: `On ${formatDice(first.dice)}, ${least === most ? `each row has a chance of ${most}` : `a row's chance is from ${least} to ${most}`}.`,
      working: [...tables.map(explainTable), ...notes],
    };
  },

  roll({ table }, roller) {
    const { tables, notes } = read(table);
    const steps: TableRoll[] = [];
    const working: string[] = [];
    const text = rollTable(tables[0], roller, steps, working);
    const { total, row } = steps[0] as TableRoll;
    return { result: { text, total, row, steps }, summary: text, working: [...working, ...notes] };
  },

  rollsFirst: true,
  tablesOnly: true,

  figures: (_, first, rolled) =>
    [first, ...first.others].map((table) => ({
      ...figureOf(table),
      marked: rolled?.steps.find((step) => step.table === table.name)?.row,
    })),

  author: ({ author }) => author,
});
