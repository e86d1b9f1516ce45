import type { MonthGrid } from "../../../rules/calendar/grid.ts";
import { MUTED, measure, paragraph, type Row } from "../flow.ts";
import { pens } from "../ornament.ts";
import { arch, at, circle, type Mark, type PathStep, type Pen, path, segment } from "../page.ts";

const ribbons: readonly Pen[] = [
  { width: 3, grey: 0.5, dash: [0.45, 1.75] },
  { width: 3, grey: 0.82 },
  { width: 1.3, grey: 0.45, dash: [1.3, 3.2] },
  { width: 3, grey: 0.78, dash: [7, 3] },
  { width: 0.8, grey: 0.45, dash: [3, 3] },
  { width: 0.8, grey: 0.45, dash: [6, 2, 1, 2] },
];

/** Each season has a ribbon of its own pattern, so that none needs colour. */
export function ribbonOf(season: number): Pen {
  const pen = ribbons[season % ribbons.length] as Pen;
  const round = Math.floor(season / ribbons.length);
  if (round === 0) return pen;
  return { ...pen, dash: (pen.dash ?? [12, 2]).map((length) => length * (1 + round)) };
}

/** A moon as almanacs print it: the dark part is inked. `phase` runs from 0, new, to 7. */
export function moonAt(x: number, y: number, radius: number, phase: number): Mark[] {
  const disc = path(circle(x, y, radius), phase === 0 ? { ...pens.fine, fill: 0.15 } : pens.fine);
  if (phase % 4 === 0) return [disc];
  const darkSide = phase < 4 ? -1 : 1;
  const terminator = -darkSide * radius * Math.cos((phase * Math.PI) / 4) * 0.7;
  const dark: PathStep[] = [
    ["move", x, y - radius],
    ...arch(x, y - radius, y + radius, darkSide * radius),
    ...arch(x, y + radius, y - radius, terminator),
  ];
  return [path(dark, { fill: 0.15 }), disc];
}

const style = { face: "italic", size: 8.5, grey: MUTED } as const;

/** The key to the ribbons of these seasons, and to the moons if they are drawn. */
export function legend(
  seasons: readonly (readonly [season: number, name: string])[],
  moons: MonthGrid["moons"],
  width: number,
): Row[] {
  const items: { sign: Mark[]; signWidth: number; text: string }[] = [
    ...seasons.map(([season, text]) => ({
      sign: [path(segment(0, 5.5, 20, 5.5), ribbonOf(season))],
      signWidth: 24,
      text,
    })),
    ...(moons.length > 0 ? ["new", "first quarter", "full", "last quarter"] : []).map(
      (text, quarter) => ({ sign: moonAt(3, 5.5, 3, quarter * 2), signWidth: 9, text }),
    ),
  ];
  const lines: { marks: Mark[]; width: number }[] = [];
  for (const { sign, signWidth, text } of items) {
    const itemWidth = signWidth + measure(text, style) + 12;
    if (!lines[0] || (lines.at(-1)?.width ?? 0) + itemWidth > width) {
      lines.push({ marks: [], width: 0 });
    }
    const line = lines.at(-1) as (typeof lines)[number];
    const words = paragraph(text, { ...style, align: "left" }, width).flatMap((row) => row.marks);
    line.marks.push(at(line.width, 0, [...sign, at(signWidth, 0, words)]));
    line.width += itemWidth;
  }
  const order = `Moons, from the left: ${moons.map(({ name }) => name).join(", ")}`;
  return [
    ...lines.map((line) => ({
      height: 12,
      marks: [at((width - line.width + 12) / 2, 0, line.marks)],
    })),
    ...(moons.length > 1 ? paragraph(order, { ...style, align: "centre" }, width) : []),
  ];
}
