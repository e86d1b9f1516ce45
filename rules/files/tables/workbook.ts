import { unzipSync } from "fflate";
import type { CellValue, Sheet, Workbook } from "hucre";
import { readXlsx } from "hucre/xlsx";
import { Refusal } from "../../core/refusal.ts";
import { fileLimits, megabytes, refuseFile, refuseSize } from "../limits.ts";
import { MOST_GRID_ROWS, type RawCell, type RawGrid, refuseColumns, refuseRows } from "./grid.ts";

/** Stands for a formula whose result was never saved. It reads as any error cell does. */
const UNCALCULATED = "#CALC!";

/** The reader stops each part at its declared size, so the sum of those bounds the whole. */
function checkArchive(bytes: Uint8Array): void {
  let unpacked = 0;
  let hasWorkbook = false;
  unzipSync(bytes, {
    filter({ name, size, originalSize }) {
      // With no declared size, allow for the most that deflate can pack.
      unpacked += originalSize || (name.endsWith("/") ? 0 : (size || bytes.length) * 1032);
      hasWorkbook ||= /^xl\/workbook.*\.xml$/.test(name);
      return false;
    },
  });
  if (!hasWorkbook) {
    refuseFile("This is a zip archive, but not an .xlsx workbook.", "Save it as .xlsx or CSV.");
  }
  if (unpacked > fileLimits.unpackedBytes) {
    const reason = `This workbook unpacks to more than ${megabytes(fileLimits.unpackedBytes)}.`;
    refuseSize(reason, "Copy the table into a workbook of its own, or save it as CSV.");
  }
}

async function open(bytes: Uint8Array): Promise<Workbook> {
  try {
    checkArchive(bytes);
    return await readXlsx(bytes, { readStyles: true });
  } catch (error) {
    if (error instanceof Refusal) throw error;
    if (/ cells\), over the/.test(`${error}`)) {
      refuseSize("A sheet has cells very far from its table.", "Delete them, or save it as CSV.");
    }
    refuseFile("This workbook is cut short or damaged.", "Save or download it again.");
  }
}

/** Spreadsheets show 15 digits, which hides the noise of binary fractions. */
function digits(value: number): string {
  return `${Number(value.toPrecision(15))}`;
}

function dateCell(value: Date, format: string): RawCell {
  if (Number.isNaN(value.getTime())) return "#NUM!";
  if (!/[hs]/i.test(format) || /[dy]/i.test(format)) {
    const date = `${value.getUTCFullYear()}-${value.getUTCMonth() + 1}-${value.getUTCDate()}`;
    const time = value.toISOString().slice(-13, -8);
    const hasTime = /h/i.test(format) && time !== "00:00";
    return { date: hasTime ? `${date} ${time}` : date, yearFirst: /^yyyy/i.test(format) };
  }
  // A time such as 1:30 counts from the workbook's first day, in 1904 or just before 1900.
  const zero = value.getUTCFullYear() >= 1904 ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, 31);
  const minutes = (value.getTime() - zero) / 60_000;
  return `${digits(minutes)} min`;
}

/** A cell as the spreadsheet shows it: 0.2 under a percentage format is `20%`. */
function cellOf(sheet: Sheet, value: CellValue, row: number, column: number): RawCell {
  if (typeof value === "string") return value;
  const details = sheet.cells?.get(`${row},${column}`);
  if (value === null) return details?.type === "formula" ? UNCALCULATED : "";
  if (typeof value === "boolean") return `${value}`;
  const format = (details?.style?.numFmt ?? "").replace(/"[^"]*"|\\.|\[\$[^\]]*\]/g, "");
  if (typeof value !== "number") return dateCell(value, format);
  return format.includes("%") ? `${digits(value * 100)}%` : digits(value);
}

function gridOf(sheet: Sheet): RawGrid {
  const isWide = (cells: CellValue[]): boolean =>
    cells.findLastIndex((cell) => cell !== null) >= fileLimits.columns;
  if (sheet.rows.some(isWide)) refuseColumns();
  const height = sheet.rows.findLastIndex((cells) => cells.some((cell) => cell !== null)) + 1;
  if (height > MOST_GRID_ROWS) refuseRows();
  const rows = sheet.rows.slice(0, height).map((cells, row) => {
    const filled = cells.slice(0, fileLimits.columns);
    return filled.map((value, column) => cellOf(sheet, value, row, column));
  });
  // A cell merged down several rows speaks for each of them.
  for (const { startRow, endRow, startCol } of sheet.merges ?? []) {
    const value = rows[startRow]?.[startCol];
    for (let row = startRow + 1; value && row <= endRow && rows[row]?.[startCol] === ""; row++) {
      (rows[row] as RawCell[])[startCol] = value;
    }
  }
  return { rows, sheet: sheet.name };
}

/** The sheets of an .xlsx workbook, and the names of those that it hides. */
export async function readWorkbook(
  bytes: Uint8Array,
): Promise<{ grids: RawGrid[]; hidden: string[] }> {
  const { sheets } = await open(bytes);
  const isHidden = (sheet: Sheet): boolean => Boolean(sheet.hidden || sheet.veryHidden);
  return {
    grids: sheets.filter((sheet) => !isHidden(sheet)).map(gridOf),
    hidden: sheets.filter(isHidden).map((sheet) => sheet.name),
  };
}
