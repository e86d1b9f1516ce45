import type { TableFigure } from "../../../../rules/core/figure.ts";
import type rule from "../../../../rules/dice/table.ts";
import { figureOf } from "../../../../rules/dice/table.ts";
import { deckJob } from "../../../sheets/cards/deck.ts";
import type { Card } from "../../../sheets/cards/faces.ts";
import { caption, type Setting, titled } from "../../../sheets/cards/parts.ts";
import { beside, kept, MUTED, measure, paragraph, type Row, space } from "../../../sheets/flow.ts";
import type { LayoutJob } from "../../../sheets/font-coverage.ts";
import type { Options } from "../../../sheets/options.ts";
import { ruled } from "../../../sheets/ornament.ts";
import type { SheetAnswerOf, SheetData } from "../../../sheets/sheet.ts";

function tableRows({ columns, rows }: TableFigure, setting: Setting): Row[] {
  const { width, em } = setting;
  const style = { size: em, leading: 1.14 } as const;
  const widest = (column: number): number =>
    Math.max(...rows.map((row) => measure(row[column] ?? "", style))) + 0.01;
  // Where every row has the same chance, it is said once, and the text gets the room.
  const chances = new Set(rows.map(([, , chance]) => chance));
  const [totals, odds] = [widest(0), chances.size > 1 ? widest(2) + em / 2 : 0];
  const left = totals + em * 0.6;
  return [
    ...caption(`roll ${columns[0]}${odds ? "" : ` · ${[...chances][0]} each`}`, setting, true),
    ...rows.flatMap(([total = "", text = "", chance = ""]) => {
      const lines = beside([
        [0, paragraph(total, { ...style, align: "right" }, totals)],
        [left, paragraph(text, style, width - left - odds)],
        [
          width - odds,
          odds ? paragraph(chance, { ...style, grey: MUTED, align: "right" }, odds) : [],
        ],
      ]);
      // A row is not split between cards.
      return [space(em * 0.3), ...kept(lines.slice(0, -1)), ...lines.slice(-1)];
    }),
  ];
}

function tableCard(table: TableFigure): Card {
  const { title = "", columns, rows } = table;
  return {
    name: rows ? `${title} (${columns[0]})` : "",
    cover: title || "A table",
    body: (setting) => [
      ...titled(title, setting, 1.25),
      ...(rows
        ? tableRows(table, setting)
        : [...caption("roll", setting), ruled(setting.width, 10)]),
    ],
  };
}

export default function tableCards(data: SheetData, options: Options): LayoutJob {
  const answer = data.answer as SheetAnswerOf<typeof rule> | undefined;
  const tables =
    answer &&
    [
      { ...answer.result, name: data.answer?.title ?? answer.result.name },
      ...answer.result.others,
    ].map(figureOf);
  return deckJob("Table cards", "dice", tables, tableCard, options, answer?.input.author);
}
