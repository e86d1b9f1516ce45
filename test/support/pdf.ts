import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import jsQR from "jsqr";
import { describe } from "vitest";
import { programs } from "./programs.ts";

export const describeWithPdfTools = describe.skipIf(!programs.poppler || !programs.qpdf);

/** Runs a tool on a PDF, which takes the place of "PDF" in `args`. Any warning is a failure. */
function run(tool: string, args: string[], pdf: Uint8Array) {
  const folder = mkdtempSync(join(tmpdir(), "candlemark-pdf-"));
  const file = join(folder, "sheet.pdf");
  writeFileSync(file, pdf);
  const named = args.map((arg) => (arg === "PDF" ? file : arg));
  const { status, stdout, stderr } = spawnSync(tool, named, { maxBuffer: 1e9 });
  rmSync(folder, { recursive: true });
  if (status !== 0 || stderr.length > 0) throw new Error(`${tool} gave ${status}: ${stderr}`);
  return stdout;
}

/** Throws unless the file is well formed and every page renders without a warning. */
export function checkPdf(pdf: Uint8Array) {
  run("qpdf", ["--check", "PDF"], pdf);
  run("pdftoppm", ["-r", "12", "-gray", "PDF"], pdf);
}

/** The text that a reader can search, with runs of white space made single. */
export function textOf(pdf: Uint8Array, ...args: string[]) {
  const text = run("pdftotext", ["-raw", ...args, "PDF", "-"], pdf).toString();
  return text
    .replace(/[\u202a-\u202e]/g, "")
    .replace(/\s+/g, " ")
    .trim();
}

export function infoOf(pdf: Uint8Array) {
  const text = run("pdfinfo", ["PDF"], pdf).toString();
  const line = (name: string) => new RegExp(`^${name}: +(.*)$`, "m").exec(text)?.[1] ?? "";
  const [width, height] = line("Page size")
    .split(/ x | pts/, 2)
    .map(Number);
  return { text, title: line("Title"), pages: Number(line("Pages")), width, height };
}

/** Each word with its page, from 1, and its box in points from the top left. */
export function wordsOf(pdf: Uint8Array) {
  const pages = run("pdftotext", ["-bbox", "PDF", "-"], pdf).toString().split("<page ");
  const word = /xMin="(.+?)" yMin="(.+?)" xMax="(.+?)" yMax="(.+?)">(.*?)</g;
  return pages.flatMap((html, page) =>
    [...html.matchAll(word)].map(([, ...parts]) => {
      const [left, top, right, bottom] = parts.map(Number);
      const [x, y] = [(left + right) / 2, (top + bottom) / 2];
      return { page, text: parts[4], left, top, right, bottom, x, y };
    }),
  );
}

/** One page in greys, at `scale` pixels to the point. */
export function pixelsOf(pdf: Uint8Array, scale: number, page = 1) {
  const args = ["-r", `${72 * scale}`, "-gray", "-f", `${page}`, "-l", `${page}`, "PDF"];
  const image = run("pdftoppm", args, pdf);
  const [header, width, height] = /^P5\s(\d+) (\d+)\s255\s/.exec(image.toString("latin1", 0, 30));
  const greys = image.subarray(header.length);
  const isInk = (x: number, y: number) => greys[y * Number(width) + x] < 200;
  /** The bounds, in points, of the ink inside a box; undefined if there is none. */
  function inkIn({ left = 0, top = 0, right = +width / scale, bottom = +height / scale }) {
    const ink = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
    for (let y = Math.floor(top * scale); y < bottom * scale; y++) {
      for (let x = Math.floor(left * scale); x < right * scale; x++) {
        if (!isInk(x, y)) continue;
        ink.left = Math.min(ink.left, x / scale);
        ink.top = Math.min(ink.top, y / scale);
        ink.right = Math.max(ink.right, (x + 1) / scale);
        ink.bottom = Math.max(ink.bottom, (y + 1) / scale);
      }
    }
    return ink.right < 0 ? undefined : ink;
  }
  return { width: Number(width), height: Number(height), greys, isInk, inkIn };
}

/** What the QR code on the first page says, read from its pixels. */
export function qrCodeOf(pdf: Uint8Array) {
  const { width, height, greys } = pixelsOf(pdf, 1.5);
  const rgba = Uint8ClampedArray.from({ length: 4 * greys.length }, (_, at) => greys[at >> 2]);
  return jsQR(rgba, width, height)?.data;
}
