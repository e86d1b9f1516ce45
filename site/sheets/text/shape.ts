import * as hb from "harfbuzzjs";
import { covers, type Font, type FontName, fontFor, fontNamed, PRINTABLE_ASCII } from "./fonts.ts";
import { memoByFace } from "./memo.ts";

export interface Glyph {
  /** 0 is the box that stands for a character which no font has. */
  readonly id: number;
  readonly advance: number;
  readonly dx: number;
  readonly dy: number;
  /** The characters of its cluster: one letter, a ligature, or a letter with its marks. */
  readonly text: string;
  /** How many glyphs the cluster has, on its first; 0 on the rest. */
  readonly span: number;
}

/** Glyphs of one font and direction, from left to right. */
export interface GlyphRun {
  readonly font: Font;
  readonly glyphs: readonly Glyph[];
  readonly width: number;
  /** Its embedding level: odd runs read from right to left. */
  readonly level: number;
  readonly struck?: boolean;
}

export type Face = "roman" | "italic" | "caps" | "title";

const fontOfFace: Record<Face, FontName> = {
  roman: "roman",
  italic: "italic",
  caps: "roman",
  title: "titling",
};

/** Figures keep their usual shape, since a small capital 1 is just like an I. */
function smallCapitals(text: string): hb.Feature[] {
  return Array.from(
    text.matchAll(/\D+/g),
    ({ 0: letters, index }) => new hb.Feature("smcp", 1, index, index + letters.length),
  );
}

const NO_MARKS = [new hb.Feature("mark", 0), new hb.Feature("mkmk", 0)];

/** Looking for accents to place is a third of the work of shaping, and ASCII has none. */
function featuresFor(text: string, face: Face): hb.Feature[] {
  const features = PRINTABLE_ASCII.test(text) ? NO_MARKS : [];
  return face === "caps" ? [...features, ...smallCapitals(text)] : features;
}

const buffer = new hb.Buffer();

function shapeRun(text: string, font: Font, face: Face, level: number): GlyphRun {
  const backwards = level % 2 === 1;
  buffer.clearContents();
  buffer.addText(text);
  buffer.setDirection(backwards ? hb.Direction.RTL : hb.Direction.LTR);
  buffer.guessSegmentProperties();
  hb.shape(font.shaper, buffer, featuresFor(text, face));
  const infos = buffer.getGlyphInfos();
  const positions = buffer.getGlyphPositions();
  const glyphs: Glyph[] = [];
  let width = 0;
  for (let first = 0, next = 0; first < infos.length; first = next) {
    const start = infos[first]?.cluster;
    while (next < infos.length && infos[next]?.cluster === start) next++;
    const characters = text.slice(start, infos[backwards ? first - 1 : next]?.cluster);
    for (let at = first; at < next; at++) {
      const { xAdvance: advance, xOffset: dx, yOffset: dy } = positions[at] as hb.GlyphPosition;
      const span = at === first ? next - first : 0;
      glyphs.push({ id: infos[at]?.codepoint ?? 0, advance, dx, dy, text: characters, span });
      width += advance;
    }
  }
  return { font, glyphs, width, level };
}

let segmenter: Intl.Segmenter | undefined;

export function graphemesOf(text: string): string[] {
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

function shapeAfresh(text: string, face: Face, level: number): GlyphRun[] {
  const first = fontNamed(fontOfFace[face]);
  if (covers(first, text)) return [shapeRun(text, first, face, level)];
  const parts: { font: Font; text: string }[] = [];
  for (const grapheme of graphemesOf(text)) {
    const font = fontFor(grapheme, first);
    const last = parts.at(-1);
    if (last?.font === font) last.text += grapheme;
    else parts.push({ font, text: grapheme });
  }
  return parts.map((part) => shapeRun(part.text, part.font, face, level));
}

const shapeOnce = memoByFace(2000, (text, face) => shapeAfresh(text, face, 0));

/** A word of one direction, as runs in reading order. */
export function shapeWord(text: string, face: Face, level = 0): readonly GlyphRun[] {
  return level === 0 ? shapeOnce(text, face) : shapeAfresh(text, face, level);
}

/** Gives the runs for a stretch of one paragraph. */
export type Shaper = (start: number, end: number) => readonly GlyphRun[];

/**
 * For a paragraph that runs from left to right. If one font has it all, it is shaped in one go,
 * which costs a third of shaping its words. It is kept for as long as a card takes to fit.
 */
export const partsOf = memoByFace(16, (paragraph, face): Shaper => {
  const byWord: Shaper = (start, end) => shapeOnce(paragraph.slice(start, end), face);
  const font = fontNamed(fontOfFace[face]);
  if (!covers(font, paragraph)) return byWord;
  const { glyphs } = shapeRun(paragraph, font, face, 0);
  const glyphAt: number[] = new Array(paragraph.length + 1).fill(-1);
  let offset = 0;
  glyphs.forEach(({ span, text }, index) => {
    if (span === 0) return;
    glyphAt[offset] = index;
    offset += text.length;
  });
  glyphAt[offset] = glyphs.length;
  return (start, end) => {
    const from = glyphAt[start] as number;
    const to = glyphAt[end] as number;
    // A ligature cannot be cut in two.
    if (from < 0 || to < 0) return byWord(start, end);
    let width = 0;
    for (let at = from; at < to; at++) width += (glyphs[at] as Glyph).advance;
    return [{ font, glyphs: glyphs.slice(from, to), width, level: 0 }];
  };
});

/** A title that the titling face cannot spell is set wholly in small capitals, not in a mixture. */
export function faceFor(text: string, face: Face): Face {
  if (face !== "title" || covers(fontNamed("titling"), text)) return face;
  const letters = text.normalize().replace(/[^\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}]/gu, "");
  return covers(fontNamed("titling"), letters) ? face : "caps";
}
