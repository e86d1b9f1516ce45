// Rolls on a random table: the row, the dice in its text, and the tables that it names.
import { attempt, quote, Refusal } from "../core/refusal.ts";
import { type Dice, formatDice, isIn } from "./expression.ts";
import { refuse } from "./limits.ts";
import { parseDice } from "./notation.ts";
import { rollDice } from "./roll.ts";
import type { Roller } from "./roller.ts";
import { type RandomTable, type TableRow, tableKey, tableLimits } from "./table-reader.ts";

/** The table with a name, which is given as its `tableKey`. */
export type FindTable = (key: string) => LinkedTable | undefined;

export interface LinkedTable extends RandomTable {
  /** What the names in its rows mean. */
  readonly find: FindTable;
}

export interface TableRoll {
  /** The table's name, or empty. */
  readonly table: string;
  readonly dice: string;
  readonly total: number;
  /** The row's place in its table, from 0. */
  readonly row: number;
  /** The row as it is written. */
  readonly written: string;
}

// Outside brackets, `!` ends a sentence, and a spaced dash is a dash.
const TERM = String.raw`\d*[dDW](?:\d+|%)(?:[kd][hl]\d*|k\d+)?`;
const OPERAND = String.raw`(?:${TERM}|\d{1,3}(?:,\d{3})+|\d+)(?!\d|\.\d)`;
const PIECE = new RegExp(
  String.raw`\[\[([^\][]+)\]\]|\[([^\][]+)\]|(?<![\p{L}\d])(?!W)${TERM}(?:(?: ?[+×xX*] ?|[-−])${OPERAND})*`,
  "gu",
);

/** What a piece of a row stands for. A name in brackets that is no table's stays as text. */
function meaningOf(
  [all, inline, bracketed]: readonly (string | undefined)[],
  find: FindTable,
): LinkedTable | Dice | undefined {
  const inside = inline ?? bracketed;
  const table = inside === undefined ? undefined : find(tableKey(inside));
  if (table || !/[dw][\d%f]|stress/i.test(all as string)) return table;
  const dice = attempt(() => parseDice(inside ?? (all as string)));
  return dice instanceof Refusal ? undefined : dice;
}

/** Tables that were pasted together. A name that none of them has is looked for `elsewhere`. */
export function linkTables(
  tables: readonly RandomTable[],
  elsewhere?: FindTable,
): [LinkedTable, ...LinkedTable[]] {
  const find: FindTable = (key) => (key ? (byKey.get(key) ?? elsewhere?.(key)) : undefined);
  const linked = tables.map((table) => ({ ...table, find }));
  const byKey = new Map(linked.map((table) => [tableKey(table.name), table]));
  return linked as [LinkedTable];
}

function tooLong(): never {
  const { rolls, tables } = tableLimits;
  return refuse(
    `One roll could lead to over ${rolls} more, or through over ${tables} tables.`,
    "Name fewer tables in each row.",
  );
}

/** Refuses a loop, or a roll that could go on too long. Gives the names in brackets that no table has. */
export function checkLinks(first: LinkedTable): string[] {
  const unknown = new Set<string>();
  const rollsOn = new Map<RandomTable, number>();
  const visit = (table: LinkedTable, path: readonly LinkedTable[]): number => {
    if (path.includes(table)) {
      const names = [...path.slice(path.indexOf(table)), table].map(({ name }) => quote(name));
      refuse(
        `The tables loop: ${names.join(" leads to ")}.`,
        "Take the brackets off one of those names.",
      );
    }
    if (path.length > tableLimits.tables) tooLong();
    if (rollsOn.has(table)) return rollsOn.get(table) as number;
    let most = 1;
    for (const { text } of table.rows) {
      let rolls = 1;
      for (const piece of text.matchAll(PIECE)) {
        const name = piece[1] ?? piece[2];
        const meaning = name === undefined ? undefined : meaningOf(piece, table.find);
        if (name !== undefined && !meaning) unknown.add(name);
        rolls += meaning && "rows" in meaning ? visit(meaning, [...path, table]) : 1;
      }
      most = Math.max(most, rolls);
    }
    if (most > tableLimits.rolls) tooLong();
    rollsOn.set(table, most);
    return most;
  };
  visit(first, []);
  return [...unknown];
}

/** Rolls the table's dice, and gives the total and the row that has it. */
export function pickRow(
  table: RandomTable,
  roller: Roller,
  purpose: string,
): [total: number, row: number] {
  const rolled = rollDice(table.dice, roller, purpose);
  const total = rolled === table.zero ? 0 : rolled;
  return [total, table.rows.findIndex((row) => isIn(row, total))];
}

/** A row's text with its dice rolled and its tables followed, left to right. Each table rolled on is added to `steps`. */
export function fillRow(
  text: string,
  find: FindTable,
  roller: Roller,
  steps: TableRoll[] = [],
): string {
  return text.replace(PIECE, (...piece: string[]) => {
    const meaning = meaningOf(piece, find);
    if (!meaning) return piece[0] as string;
    return "rows" in meaning
      ? rollTable(meaning, roller, steps)
      : `${rollDice(meaning, roller, formatDice(meaning))}`;
  });
}

/** The links must have passed `checkLinks`. */
export function rollTable(table: LinkedTable, roller: Roller, steps: TableRoll[] = []): string {
  const [total, row] = pickRow(table, roller, table.name.slice(0, 100).toWellFormed() || "row");
  const written = (table.rows[row] as TableRow).text;
  steps.push({ table: table.name, dice: formatDice(table.dice), total, row, written });
  return fillRow(written, table.find, roller, steps);
}
