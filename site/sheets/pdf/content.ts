import { type Mark, type Page, type PathMark, rounded, type TextMark } from "../page.ts";
import { EM, type Font } from "../text/fonts.ts";
import type { Glyph } from "../text/shape.ts";
import { type EmbeddedFont, hexText } from "./embedded-font.ts";

type Embed = (font: Font) => EmbeddedFont;

// `left` and `top` are where a mark's origin lies in PDF's space, whose y runs upwards.

function pathOperators({ steps, pen }: PathMark, left: number, top: number): string {
  if (steps.length === 0) return "";
  const point = (x: number, y: number): string => `${rounded(left + x)} ${rounded(top - y)} `;
  let out = pen.width
    ? `${pen.width} w ${pen.grey ?? 0} G [${pen.dash?.join(" ") ?? ""}] 0 d `
    : "";
  if (pen.fill !== undefined) out += `${pen.fill} g `;
  for (const step of steps) {
    if (step[0] === "close") out += "h ";
    else if (step[0] === "curve") {
      out += `${point(step[1], step[2])}${point(step[3], step[4])}${point(step[5], step[6])}c `;
    } else out += point(step[1], step[2]) + (step[0] === "move" ? "m " : "l ");
  }
  return out + (pen.fill === undefined ? "S\n" : pen.width ? "B\n" : "f\n");
}

/**
 * A cluster of several glyphs, each placed by itself. ActualText gives its characters in their
 * true order; they are also dealt out among the glyphs, for readers that ignore ActualText.
 */
function clusterOperators(cluster: readonly Glyph[], font: EmbeddedFont, size: number): string {
  const { text } = cluster[0] as Glyph;
  const characters = [...text];
  let out = `/Span<</ActualText<feff${hexText(text)}>>>BDC `;
  cluster.forEach(({ id, advance, dx, dy }, index) => {
    const share = characters.slice(index, index === cluster.length - 1 ? undefined : index + 1);
    const { code, width } = font.character(id, share.join("") || "\u200b");
    out += `${rounded((dy * size) / EM)} Ts[${-dx}<${code}>${width + dx - advance}]TJ `;
  });
  return `${out}EMC 0 Ts`;
}

function textOperators(mark: TextMark, left: number, top: number, embed: Embed): string {
  if (mark.runs.length === 0) return "";
  const size = rounded(mark.size);
  let out = `BT ${mark.grey} g ${rounded(left + mark.x)} ${rounded(top - mark.y)} Td`;
  let font: EmbeddedFont | undefined;
  // Between glyphs the output is left inside a string inside an array: `[<`.
  for (const run of mark.runs) {
    if (run.font !== font?.font) {
      out += `${font ? ">]TJ" : ""}/${run.font.name} ${size} Tf[<`;
      font = embed(run.font);
    }
    for (let at = 0; at < run.glyphs.length; ) {
      const { id, advance, dx, dy, text, span } = run.glyphs[at] as Glyph;
      if (span === 1 && dx === 0 && dy === 0) {
        const { code, width } = font.character(id, text);
        out += width === advance ? code : `${code}>${width - advance}<`;
      } else out += `>]TJ${clusterOperators(run.glyphs.slice(at, at + span), font, size)}[<`;
      at += span;
    }
  }
  return `${out}>]TJ ET\n`;
}

function operators(marks: readonly Mark[], left: number, top: number, embed: Embed): string {
  let out = "";
  for (const mark of marks) {
    if (mark.kind === "text") out += textOperators(mark, left, top, embed);
    else if (mark.kind === "path") out += pathOperators(mark, left, top);
    else if (mark.upsideDown) {
      const origin = `${rounded(left + mark.x)} ${rounded(top - mark.y)}`;
      out += `q -1 0 0 -1 ${origin} cm\n${operators(mark.marks, 0, 0, embed)}Q\n`;
    } else out += operators(mark.marks, left + mark.x, top - mark.y, embed);
  }
  return out;
}

/** A page's content stream, written directly: pdf-lib's text has no kerning, fallback or bidi. */
export function contentOf(page: Page, embed: Embed): string {
  return operators(page.marks, 0, page.height, embed);
}
