import { type Mark, type Page, type PathMark, type Pen, rounded, type TextMark } from "../page.ts";
import { EM, type Font } from "../text/fonts.ts";
import type { Glyph, GlyphRun } from "../text/shape.ts";
import { type EmbeddedFont, hexText } from "./embedded-font.ts";

type Embed = (font: Font) => EmbeddedFont;

/** What is in force as a page is written, so that it need not be said again. */
interface State {
  readonly embed: Embed;
  pen?: Pen;
  fill?: number;
  font?: EmbeddedFont;
  size?: number;
}

const HUNDREDTHS = Array.from({ length: 100 }, (_, part) => `${part / 100} `.slice(1));

/** A length and a space. Whole numbers turn into text several times faster than fractions do. */
function operand(length: number): string {
  const hundredths = Math.round(Math.abs(length) * 100);
  const whole = (hundredths / 100) | 0;
  return (length < 0 ? `-${whole}` : `${whole}`) + HUNDREDTHS[hundredths - whole * 100];
}

function fillOperator(grey: number | undefined, state: State): string {
  if (grey === undefined || grey === state.fill) return "";
  state.fill = grey;
  return `${grey} g `;
}

// `left` and `top` are where a mark's origin lies in PDF's space, whose y runs upwards.

function pathOperators({ steps, pen }: PathMark, left: number, top: number, state: State): string {
  if (steps.length === 0) return "";
  const point = (x: number, y: number): string => operand(left + x) + operand(top - y);
  let out = fillOperator(pen.fill, state);
  if (pen.width && pen !== state.pen) {
    out += `${pen.width} w ${pen.grey ?? 0} G[${pen.dash?.join(" ") ?? ""}]0 d `;
    state.pen = pen;
  }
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

function isSimple(glyph: Glyph | undefined): glyph is Glyph {
  return glyph?.span === 1 && glyph.dy === 0;
}

/** It starts and ends inside a string inside an array: between `[<` and `>]TJ`. */
function runOperators({ glyphs, level }: GlyphRun, font: EmbeddedFont, size: number): string {
  let out = "";
  for (let at = 0; at < glyphs.length; ) {
    const glyph = glyphs[at] as Glyph;
    const { id, advance, dx, text, span } = glyph;
    if (isSimple(glyph)) {
      if (dx !== 0 && !isSimple(glyphs[at - 1])) out += `>${-dx}<`;
      const next = at + 1 < glyphs.length ? glyphs[at + 1] : undefined;
      const reach = advance - dx + (isSimple(next) ? next.dx : 0);
      // Arabic is kerned so widely that a reader would take the gaps for spaces.
      const { code, width } = font.character(id, text, level % 2 === 1 ? reach : undefined);
      out += width === reach ? code : `${code}>${width - reach}<`;
    } else out += `>]TJ${clusterOperators(glyphs.slice(at, at + span), font, size)}[<`;
    at += span;
  }
  return out;
}

function textOperators(mark: TextMark, left: number, top: number, state: State): string {
  if (mark.runs.length === 0) return "";
  const size = rounded(mark.size);
  const origin = operand(left + mark.x) + operand(top - mark.y);
  let out = `${fillOperator(mark.grey, state)}BT ${origin}Td`;
  let open = false;
  for (const run of mark.runs) {
    if (run.font !== state.font?.font || size !== state.size) {
      out += `${open ? ">]TJ" : ""}/${run.font.name} ${operand(size)}Tf`;
      state.font = state.embed(run.font);
      state.size = size;
      open = false;
    }
    out += (open ? "" : "[<") + runOperators(run, state.font, size);
    open = true;
  }
  return `${out}>]TJ ET\n`;
}

function operators(marks: readonly Mark[], left: number, top: number, state: State): string {
  let out = "";
  for (const mark of marks) {
    if (mark.kind === "text") out += textOperators(mark, left, top, state);
    else if (mark.kind === "path") out += pathOperators(mark, left, top, state);
    else if (mark.upsideDown) {
      const origin = operand(left + mark.x) + operand(top - mark.y);
      out += `q -1 0 0 -1 ${origin}cm\n${operators(mark.marks, 0, 0, { ...state })}Q\n`;
    } else out += operators(mark.marks, left + mark.x, top - mark.y, state);
  }
  return out;
}

/** A page's content stream, written directly: pdf-lib's text has no kerning, fallback or bidi. */
export function contentOf(page: Page, embed: Embed): string {
  return operators(page.marks, 0, page.height, { embed });
}
