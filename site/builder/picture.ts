import type { BarsFigure, Figure, OddsFigure, TableFigure } from "../../rules/core/figure.ts";
import { formatChance } from "../../rules/core/words.ts";
import type { EmbedOptions } from "../../rules/links/address.ts";
import { formatAmount } from "../components/amounts.ts";
import { highestChance, linesOf, type PlotLine, plot, readingsOf } from "../components/plot.ts";
import type { Embeddable } from "./embeddable.ts";
import { plainResultOf } from "./snippets.ts";

const WIDTH = 1200;
const MARGIN = 60;
const TEXT_WIDTH = WIDTH - 2 * MARGIN;
const MOST_ROWS = 100;
const FONT = '"EB Garamond Variable", serif';

const PALETTES = {
  light: { paper: "#f6efdf", ink: "#281f16", faint: "#655743", accent: "#8d2a1b" },
  dark: { paper: "#1a1612", ink: "#eee4d0", faint: "#b5a78f", accent: "#eab069" },
};

/** A canvas that is filled from the top down. */
interface Painter {
  readonly context: CanvasRenderingContext2D;
  readonly colours: (typeof PALETTES)["light"];
  y: number;
}

function write(painter: Painter, text: string, size: number, colour: string, weight = 400): void {
  const { context } = painter;
  context.font = `${weight} ${size}px ${FONT}`;
  context.fillStyle = colour;
  const lines: string[] = [];
  for (const word of text.match(/\S{1,40}\s*/gu) ?? []) {
    const longer = `${lines.at(-1)}${word}`;
    if (lines.length > 0 && context.measureText(longer).width <= TEXT_WIDTH)
      lines.splice(-1, 1, longer);
    else lines.push(word);
  }
  for (const line of lines) {
    painter.y += size * 1.25;
    context.fillText(line, MARGIN, painter.y, TEXT_WIDTH);
  }
  painter.y += lines.length > 0 ? 20 : 0;
}

function drawBars(painter: Painter, { bars, unit, marked }: BarsFigure): void {
  const { context, colours } = painter;
  const most = unit === "chance" ? 1 : Math.max(...bars.map(({ value }) => value)) || 1;
  bars.slice(0, MOST_ROWS).forEach(({ label, value }, at) => {
    write(painter, `${label}: ${formatAmount(value, unit)}`, 28, colours.ink);
    context.fillStyle = at === (marked ?? at) ? colours.accent : colours.faint;
    context.fillRect(MARGIN, painter.y - 8, Math.max(0, (TEXT_WIDTH * value) / most), 14);
    painter.y += 12;
  });
}

/** Strokes a series through some places, and sets its marker on those that are marked. */
function drawLine({ context, colours }: Painter, line: PlotLine, places: PlotLine["points"]): void {
  context.strokeStyle = colours.accent;
  context.fillStyle = colours.ink;
  context.lineWidth = 3;
  context.setLineDash(line.dash.map((length) => 2 * length));
  context.stroke(new Path2D(`M${places.map(({ x, y }) => [x, y])}`));
  for (const { x, y } of places.filter(({ marked }) => marked))
    context.fill(
      new Path2D(`M${line.marker.map(([across, down]) => [x + 2 * across, y + 2 * down])}`),
    );
}

function drawOdds(painter: Painter, figure: OddsFigure, reading: number): void {
  const { context, colours } = painter;
  const { columns, ticks, caption } = plot(figure);
  const top = highestChance(columns, reading);
  const scale = figure.compared
    ? `${readingsOf(figure)[reading]?.toLowerCase()}, up to`
    : "the tallest bar is";
  write(painter, `${caption}; ${scale} ${formatChance(top)}`, 26, colours.faint);
  painter.y += 220;
  context.textAlign = "center";
  for (const [x, value] of ticks) {
    context.fillText(
      formatAmount(value, figure.unit),
      MARGIN + x * TEXT_WIDTH,
      painter.y + 32,
      130,
    );
  }
  context.textAlign = "left";
  context.fillStyle = colours.accent;
  for (const line of figure.compared ? linesOf(figure, columns, reading) : []) {
    const places = line.points.map(({ x, y, marked }) => ({
      x: MARGIN + x * TEXT_WIDTH,
      y: painter.y - 220 * y,
      marked,
    }));
    drawLine(painter, line, places);
  }
  for (const { x, width, chances } of figure.compared ? [] : columns) {
    const height = Math.max(1, (220 * (chances[0]?.[0] as number)) / top);
    context.fillRect(
      MARGIN + (x + width * 0.08) * TEXT_WIDTH,
      painter.y,
      width * 0.84 * TEXT_WIDTH,
      -height,
    );
  }
  painter.y += 44;
}

/** A picture has no buttons, so it draws a comparison in each reading. */
function drawComparison(painter: Painter, figure: OddsFigure): void {
  for (const line of linesOf(figure, [], 0)) {
    painter.y += 36;
    drawLine(
      painter,
      line,
      [0, 40, 80].map((x) => ({ x: MARGIN + x, y: painter.y - 8, marked: x === 40 })),
    );
    painter.context.fillText(line.name, MARGIN + 96, painter.y, TEXT_WIDTH - 96);
  }
  for (const reading of readingsOf(figure).keys()) {
    painter.y += 20;
    drawOdds(painter, figure, reading);
  }
}

function drawTable(
  painter: Painter,
  { columns, rows, marked }: TableFigure,
  lines: readonly string[],
): void {
  const { context, colours } = painter;
  const all = [columns, ...rows.slice(0, MOST_ROWS)];
  context.font = `26px ${FONT}`;
  const needs = columns.map((_, at) => {
    return (
      24 +
      Math.max(...all.map((row) => (row.length > 1 ? context.measureText(row[at] ?? "").width : 0)))
    );
  });
  const scale = TEXT_WIDTH / needs.reduce((sum, need) => sum + need);
  // Squeezed any further it could not be read.
  if (scale < 0.85) {
    for (const line of lines.slice(0, MOST_ROWS)) write(painter, line, 26, colours.ink);
    return;
  }
  all.forEach((row, at) => {
    painter.y += 40;
    context.fillStyle = at === 0 ? colours.faint : at - 1 === marked ? colours.accent : colours.ink;
    let x = MARGIN;
    needs.forEach((need, column) => {
      context.fillText(
        row[column] ?? "",
        x,
        painter.y,
        row.length > 1 ? need * scale - 12 : TEXT_WIDTH,
      );
      x += need * scale;
    });
  });
  painter.y += 12;
}

function drawFigure(painter: Painter, figure: Figure, lines: readonly string[]): void {
  write(painter, figure.title, 30, painter.colours.ink, 600);
  painter.y -= 16;
  if (figure.kind === "odds") (figure.compared ? drawComparison : drawOdds)(painter, figure, 0);
  else if (figure.kind === "bars") drawBars(painter, figure);
  else drawTable(painter, figure, lines);
  const count = figure.kind === "odds" ? 0 : ("bars" in figure ? figure.bars : figure.rows).length;
  if (count > MOST_ROWS) write(painter, `and ${count - MOST_ROWS} more`, 26, painter.colours.faint);
  painter.y += 16;
}

/** The result as a PNG, in a data address. */
export async function pictureOf(subject: Embeddable, options: EmbedOptions): Promise<string> {
  const { title, summary, inputs, rows, credit } = plainResultOf(subject, options);
  await document.fonts.load(`20px ${FONT}`, title + summary + inputs + rows);
  const palette = PALETTES[options.theme ?? "light"];
  const colours = { ...palette, accent: options.accent ? `#${options.accent}` : palette.accent };
  const canvas = document.createElement("canvas");
  const paint = (height: number): number => {
    Object.assign(canvas, { width: WIDTH, height });
    const context = canvas.getContext("2d") as CanvasRenderingContext2D;
    const painter = { context, colours, y: 40 };
    context.fillStyle = colours.paper;
    context.fillRect(0, 0, WIDTH, height);
    context.fillStyle = colours.accent;
    context.fillRect(0, 0, WIDTH, 12);
    write(painter, title, 34, colours.faint, 600);
    write(painter, summary, 50, colours.ink, 500);
    write(painter, inputs, 28, colours.faint);
    if (subject.result.figure) drawFigure(painter, subject.result.figure, rows);
    write(
      painter,
      `${credit} Candlemark: ${new URL(subject.origin).host}${subject.path}`,
      24,
      colours.faint,
    );
    return Math.ceil(painter.y) + 30;
  };
  // Once to find its height, and once to keep.
  paint(paint(1));
  return canvas.toDataURL("image/png");
}
