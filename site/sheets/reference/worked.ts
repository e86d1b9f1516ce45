import { type Field, fieldText, inputSource } from "../../../rules/core/field.ts";
import type { BarsFigure, Figure, OddsFigure, TableFigure } from "../../../rules/core/figure.ts";
import type { Given } from "../../../rules/core/inputs.ts";
import type { AnyRule, Outcome } from "../../../rules/core/rule.ts";
import { sourceOf } from "../../../rules/core/systems.ts";
import { formatChance } from "../../../rules/core/words.ts";
import { formatAmount } from "../../components/amounts.ts";
import { highestChance, linesOf, type PlotLine, plot, readingsOf } from "../../components/plot.ts";
import { creditTo } from "../credit.ts";
import { beside, heading, kept, label, MUTED, paragraph, type Row, space } from "../flow.ts";
import { type Options, pageSize } from "../options.ts";
import { pens } from "../ornament.ts";
import { type Mark, type Page, type PathStep, path, rectangle, segment } from "../page.ts";
import { pageFrameOf } from "../page-frame.ts";
import { type Section, sectionRows } from "./section.ts";

/** A rule and the inputs that a calculator has read for it. */
export interface Worked {
  readonly rule: AnyRule;
  readonly input: Given;
  /** What the rule's own view shows, which is printed if the rule has no figures. */
  readonly table?: TableFigure;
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

/** A series through some places, with its marker on those that are marked. */
function lineMarks({ dash, marker }: PlotLine, places: PlotLine["points"]): Mark[] {
  const through = (corners: readonly (readonly [number, number])[]): PathStep[] =>
    corners.map(([x, y], index) => [index > 0 ? "line" : "move", x, y]);
  const markers = places.flatMap(({ x, y, marked }) =>
    marked ? through(marker.map(([across, down]) => [x + 0.65 * across, y + 0.65 * down])) : [],
  );
  return [
    path(through(places.map(({ x, y }) => [x, y])), { ...pens.firm, dash }),
    path(markers, pens.solid),
  ];
}

function chartRow(figure: OddsFigure, reading: number, width: number): Row {
  const [height, left] = [90, 44];
  const across = width - left - 16;
  const { columns, ticks, caption } = plot(figure);
  const top = highestChance(columns, reading);
  const small = { size: 8, grey: MUTED, align: "centre" } as const;
  const bars = columns.flatMap(({ x, width: each, chances }) =>
    rectangle(
      left + (x + 0.1 * each) * across,
      height,
      0.8 * each * across,
      (-height * (chances[0]?.[0] as number)) / top,
    ),
  );
  const drawn = figure.compared
    ? linesOf(figure, columns, reading).flatMap((line) =>
        lineMarks(
          line,
          line.points.map(({ x, y, marked }) => ({
            x: left + x * across,
            y: height * (1 - y),
            marked,
          })),
        ),
      )
    : [path(bars, BAR)];
  const axis = figure.compared
    ? `${readingsOf(figure)[reading]}: ${caption.toLowerCase()}`
    : caption;
  const marks = [
    ...drawn,
    path(segment(left, height, left + across, height), pens.fine),
    label(formatChance(top), { ...small, align: "right" }, left - 4, 5),
    label(axis, { ...small, face: "italic" }, left + across / 2, height + 21),
    ...ticks.map(([x, value]) =>
      label(formatAmount(value, figure.unit), small, left + x * across, height + 10),
    ),
  ];
  return { height: height + 30, marks };
}

/** Paper has no buttons, so a comparison is drawn in each reading. */
function oddsRows(figure: OddsFigure, width: number): Row[] {
  if (!figure.compared) return [chartRow(figure, 0, width)];
  const legend = linesOf(figure, [], 0).flatMap((line) => {
    const sample = lineMarks(
      line,
      [0, 18, 36].map((x) => ({ x, y: 6, marked: x === 18 })),
    );
    return beside([
      [0, [{ height: 12, marks: sample }]],
      [44, paragraph(line.name, { size: 10 }, width - 44)],
    ]);
  });
  return [
    ...legend,
    space(8),
    ...readingsOf(figure).map((_, reading) => chartRow(figure, reading, width)),
  ];
}

function figureRows(figure: Figure, width: number): Row[] {
  if (figure.kind === "table") return sectionRows([figure.title, figure], width, SIZE);
  const drawn = figure.kind === "bars" ? barRows(figure, width) : oddsRows(figure, width);
  return [...kept([...sectionRows([figure.title], width, SIZE), ...drawn]), space(SIZE)];
}

/** A calculator's answer, with its inputs, figures and working. */
export function workedPages({ rule, input, table, rolled }: Worked, options: Options): Page[] {
  const { result, summary, working } = rule.answer(input);
  const credit = creditTo(inputSource(rule.inputs, input) ?? sourceOf(rule));
  const frame = pageFrameOf(pageSize(options, "portrait"), credit);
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
    ...(rule.figures?.(input, result) ?? (table ? [table] : [])).flatMap((figure) =>
      figureRows(figure, frame.width),
    ),
  ]);
}
