import { type Field, fieldText } from "../../../rules/core/field.ts";
import type { BarsFigure, Figure, OddsFigure } from "../../../rules/core/figure.ts";
import type { Given } from "../../../rules/core/inputs.ts";
import type { AnyRule, Outcome } from "../../../rules/core/rule.ts";
import { systemOf } from "../../../rules/core/systems.ts";
import { formatChance } from "../../../rules/core/words.ts";
import { formatAmount } from "../../components/amounts.ts";
import { creditFor } from "../credit.ts";
import { beside, heading, kept, label, MUTED, paragraph, type Row, space } from "../flow.ts";
import { type Options, pageSize } from "../options.ts";
import { pens } from "../ornament.ts";
import { type Page, path, rectangle, segment } from "../page.ts";
import { pageFrameOf } from "../page-frame.ts";
import { type Section, sectionRows } from "./section.ts";

/** A rule and the inputs that a calculator has read for it. */
export interface Worked {
  readonly rule: AnyRule;
  readonly input: Given;
  /** The roll on the screen, if one has been made. */
  readonly rolled?: Pick<Outcome<unknown>, "summary" | "working">;
}

const SIZE = 11;
const BAR = { ...pens.fine, fill: 0.85 };

function barRows({ bars, unit, marked }: BarsFigure, width: number): Row[] {
  const most = Math.max(...bars.map(({ value }) => value)) || 1;
  return bars.flatMap(({ label: name, value }, index) => {
    const length = (width * 0.5 * value) / most;
    const marks = [
      path(rectangle(0, 2.5, length, 8), index === marked ? { ...BAR, fill: 0.45 } : BAR),
      label(formatAmount(value, unit), { size: 10 }, length + 5, 9.7),
    ];
    return beside([
      [0, paragraph(name, { size: 10, align: "right", leading: 1.35 }, width * 0.28)],
      [width * 0.3, [{ height: 13.5, marks }]],
    ]);
  });
}

function oddsRows({ points, unit, axis }: OddsFigure, width: number): Row[] {
  const [height, left] = [90, 36];
  const each = (width - left) / points.length;
  const most = points.reduce((high, { chance }) => Math.max(high, chance), 0) || 1;
  const small = { size: 8, grey: MUTED, align: "centre" } as const;
  const columns = points.flatMap(({ chance }, index) =>
    rectangle(left + (index + 0.1) * each, height, each * 0.8, (-height * chance) / most),
  );
  const every = Math.ceil((unit === "number" ? 24 : 66) / each);
  const ticks = points.flatMap(({ value }, index) =>
    index % every === Math.floor((every - 1) / 2)
      ? [label(formatAmount(value, unit), small, left + (index + 0.5) * each, height + 10)]
      : [],
  );
  const marks = [
    path(columns, each > 3 ? BAR : { fill: 0.6 }),
    path(segment(left, height, width, height), pens.fine),
    label(formatChance(most), { ...small, align: "right" }, left - 4, 5),
    label(axis, { ...small, face: "italic" }, (left + width) / 2, height + 21),
    ...ticks,
  ];
  return [{ height: height + 24, marks }];
}

function figureRows(figure: Figure, width: number): Row[] {
  if (figure.kind === "table") return sectionRows([figure.title, figure], width, SIZE);
  const drawn = figure.kind === "bars" ? barRows(figure, width) : oddsRows(figure, width);
  return [...kept([...sectionRows([figure.title], width, SIZE), ...drawn]), space(SIZE)];
}

/** A calculator's answer, with its inputs, figures and working. */
export function workedPages({ rule, input, rolled }: Worked, options: Options): Page[] {
  const { result, summary, working } = rule.answer(input);
  const frame = pageFrameOf(pageSize(options, "portrait"), creditFor(systemOf(rule.id)));
  const given = Object.entries<Field<unknown>>(rule.inputs).flatMap(([name, field]) => {
    const text = input[name] === undefined ? "" : fieldText(field, input[name]);
    // Lists of records are told in the working, in words.
    if (/^([[{]|false$|$)/.test(text)) return [];
    const { label, control } = field;
    const unit = (control.kind === "number" && control.unit) || "";
    const shown =
      control.kind === "list" ? text.replace(/,(?=\S)/g, ", ") : `${text} ${unit}`.trim();
    return text === "true" ? label : `${label}: ${shown}`;
  });
  const sections: Section[] = [
    ["Given", given.join("  ·  ")],
    ["The working", ...working],
  ];
  if (rolled) sections.push(["As rolled", rolled.summary, ...rolled.working]);
  return frame.pages(frame.head(rule.title, rule.about), [
    space(4),
    ...heading(summary, { size: 16, align: "centre" }, frame.width),
    space(18),
    ...sections.flatMap((section) => sectionRows(section, frame.width, SIZE)),
    ...(rule.figures?.(input, result) ?? []).flatMap((figure) => figureRows(figure, frame.width)),
  ]);
}
