import type { BarsFigure, Figure, OddsFigure, TableFigure } from "../../rules/core/figure.ts";
import { formatChance } from "../../rules/core/words.ts";
import type { EmbedOptions } from "../../rules/links/address.ts";
import { formatAmount } from "../components/amounts.ts";
import { plot } from "../components/plot.ts";
import { quotationOf } from "./snippets.ts";
import type { Subject } from "./subject.ts";

const WIDTH = 1200;
const MARGIN = 60;
const MEASURE = WIDTH - 2 * MARGIN;
const MOST_ROWS = 12;
const FACE = '"EB Garamond Variable", serif';

const PALETTES = {
  light: { paper: "#f6efdf", ink: "#281f16", faint: "#655743", accent: "#8d2a1b" },
  dark: { paper: "#1a1612", ink: "#eee4d0", faint: "#b5a78f", accent: "#eab069" },
};

/** A canvas that is filled from the top down. */
interface Leaf {
  readonly pen: CanvasRenderingContext2D;
  readonly colours: (typeof PALETTES)["light"];
  y: number;
}

function write(leaf: Leaf, text: string, size: number, colour: string, weight = 400): void {
  const { pen } = leaf;
  pen.font = `${weight} ${size}px ${FACE}`;
  pen.fillStyle = colour;
  const lines: string[] = [];
  for (const word of text.match(/\S{1,40}\s*/gu) ?? []) {
    const longer = `${lines.at(-1)}${word}`;
    if (lines.length > 0 && pen.measureText(longer).width <= MEASURE) lines.splice(-1, 1, longer);
    else lines.push(word);
  }
  for (const line of lines) {
    leaf.y += size * 1.25;
    pen.fillText(line, MARGIN, leaf.y, MEASURE);
  }
  leaf.y += lines.length > 0 ? 20 : 0;
}

function drawBars(leaf: Leaf, { bars, unit, marked }: BarsFigure): void {
  const { pen, colours } = leaf;
  const most = unit === "chance" ? 1 : Math.max(...bars.map(({ value }) => value)) || 1;
  bars.slice(0, MOST_ROWS).forEach(({ label, value }, at) => {
    write(leaf, `${label}: ${formatAmount(value, unit)}`, 28, colours.ink);
    pen.fillStyle = at === (marked ?? at) ? colours.accent : colours.faint;
    pen.fillRect(MARGIN, leaf.y - 8, Math.max(0, (MEASURE * value) / most), 14);
    leaf.y += 12;
  });
}

function drawOdds(leaf: Leaf, figure: OddsFigure): void {
  const { pen, colours } = leaf;
  const { columns, ticks } = plot(figure);
  const top = Math.max(...columns.map(({ chances }) => chances[0]));
  write(leaf, `${figure.axis}; the tallest bar is ${formatChance(top)}`, 26, colours.faint);
  leaf.y += 220;
  pen.textAlign = "center";
  for (const [x, value] of ticks) {
    pen.fillText(formatAmount(value, figure.unit), MARGIN + x * MEASURE, leaf.y + 32, 130);
  }
  pen.textAlign = "left";
  pen.fillStyle = colours.accent;
  for (const { x, width, chances } of columns) {
    const height = Math.max(1, (220 * chances[0]) / top);
    pen.fillRect(MARGIN + (x + width * 0.08) * MEASURE, leaf.y, width * 0.84 * MEASURE, -height);
  }
  leaf.y += 44;
}

function drawTable(leaf: Leaf, { columns, rows, marked }: TableFigure): void {
  const { pen, colours } = leaf;
  const all = [columns, ...rows.slice(0, MOST_ROWS)];
  pen.font = `26px ${FACE}`;
  const needs = columns.map((_, at) => {
    return 24 + Math.max(...all.map((row) => pen.measureText(row[at] ?? "").width));
  });
  const scale = MEASURE / needs.reduce((sum, need) => sum + need);
  // Squeezed any further it could not be read; the link leads to it.
  if (scale < 0.7) {
    write(leaf, "The table is on the linked page.", 26, colours.faint);
    return;
  }
  all.forEach((row, at) => {
    leaf.y += 40;
    pen.fillStyle = at === 0 ? colours.faint : at - 1 === marked ? colours.accent : colours.ink;
    let x = MARGIN;
    needs.forEach((need, column) => {
      pen.fillText(row[column] ?? "", x, leaf.y, need * scale - 12);
      x += need * scale;
    });
  });
  leaf.y += 12;
}

function drawFigure(leaf: Leaf, figure: Figure): void {
  write(leaf, figure.title, 30, leaf.colours.ink, 600);
  leaf.y -= 16;
  if (figure.kind === "odds") drawOdds(leaf, figure);
  else if (figure.kind === "bars") drawBars(leaf, figure);
  else drawTable(leaf, figure);
  const count = figure.kind === "odds" ? 0 : ("bars" in figure ? figure.bars : figure.rows).length;
  if (count > MOST_ROWS) write(leaf, `and ${count - MOST_ROWS} more`, 26, leaf.colours.faint);
  leaf.y += 16;
}

/** The result as a PNG, in a data address. */
export async function pictureOf(subject: Subject, options: EmbedOptions): Promise<string> {
  const { title, summary, inputs, credit } = quotationOf(subject, options);
  await document.fonts.load(`20px ${FACE}`, title + summary + inputs);
  const palette = PALETTES[options.theme ?? "light"];
  const colours = { ...palette, accent: options.accent ? `#${options.accent}` : palette.accent };
  const canvas = document.createElement("canvas");
  const paint = (height: number): number => {
    Object.assign(canvas, { width: WIDTH, height });
    const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
    const leaf = { pen, colours, y: 40 };
    pen.fillStyle = colours.paper;
    pen.fillRect(0, 0, WIDTH, height);
    pen.fillStyle = colours.accent;
    pen.fillRect(0, 0, WIDTH, 12);
    write(leaf, title, 34, colours.faint, 600);
    write(leaf, summary, 50, colours.ink, 500);
    write(leaf, inputs, 28, colours.faint);
    if (subject.result.figure) drawFigure(leaf, subject.result.figure);
    write(
      leaf,
      `${credit} Candlemark: ${new URL(subject.origin).host}${subject.path}`,
      24,
      colours.faint,
    );
    return Math.ceil(leaf.y) + 30;
  };
  // Once to find its height, and once to keep.
  paint(paint(1));
  return canvas.toDataURL("image/png");
}
