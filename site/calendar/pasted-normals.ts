import { readNumeral } from "../../rules/core/numeral.ts";
import { attempt } from "../../rules/core/refusal.ts";

/** A cell's number, if it holds one. */
export function cellNumber(text: string): number | undefined {
  const number = attempt(() => readNumeral(text.trim().replace(/\s*°[CF]?$/i, "")));
  return Number.isFinite(number) ? (number as number) : undefined;
}

/** A line's cells, from its first number on. Later words stay, so that nothing shifts a month. */
function cellsOf(line: string): string[] {
  const commasDivide = !/[\t;]/.test(line) && /,\s|,\S*,/.test(line);
  const spaced = line.includes("\t") ? /\t/ : /\s*;\s*|\s+/;
  const cells = line.trim().split(commasDivide ? /\s*,\s*|\s+/ : spaced);
  const first = cells.findIndex((cell) => cellNumber(cell) !== undefined);
  return first < 0 ? [] : cells.slice(first);
}

/**
 * Pasted figures as runs of up to twelve months, whether its months go across or down.
 * Headings, a thirteenth figure for the year, and conversions in brackets are dropped.
 */
export function readPastedNormals(text: string): string[][] {
  const lines = text
    .replace(/[ \r\n]*\([^)]*\)/g, "")
    .split(/\r?\n/)
    .map(cellsOf)
    .filter((cells) => cells.length > 0);
  const width = lines[0]?.length ?? 0;
  if (width > lines.length) return lines.map((cells) => cells.slice(0, 12));
  const runs = Array.from({ length: width }, (_, at) =>
    lines.slice(0, 12).map((cells) => cells[at] ?? ""),
  );
  const numbersMonths = width > 1 && runs[0]?.every((cell, at) => Number(cell) === at + 1);
  return numbersMonths ? runs.slice(1) : runs;
}
