import { type PDFContext, type PDFRef, PDFString } from "pdf-lib";
import type { Font } from "../text/fonts.ts";
import { addStream } from "./stream.ts";
import type { Subsetter } from "./subset.ts";

/** A glyph together with the text that it stands for, under a code of its own. */
export interface CodedGlyph {
  readonly code: string;
  readonly glyph: number;
  readonly text: string;
  readonly width: number;
}

function hex(value: number): string {
  return value.toString(16).padStart(4, "0");
}

/** Text as UTF-16 in hexadecimal, in which form it can never be taken for an operator. */
export function hexText(text: string): string {
  let digits = "";
  for (let at = 0; at < text.length; at++) digits += hex(text.charCodeAt(at));
  return digits;
}

/** What makes the text searchable (ISO 32000-1, 9.10.3). A block holds 100 entries at most. */
function toUnicode(characters: readonly CodedGlyph[]): string {
  let blocks = "";
  for (let start = 0; start < characters.length; start += 100) {
    const block = characters.slice(start, start + 100);
    const entries = block.map(({ code, text }) => `<${code}> <${hexText(text)}>\n`);
    blocks += `${block.length} beginbfchar\n${entries.join("")}endbfchar\n`;
  }
  return `/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <ffff> endcodespacerange
${blocks}endcmap CMapName currentdict /CMap defineresource pop end end`;
}

/** Six capitals that tell this subset from others, should two files be merged. */
function subsetTag(glyphs: readonly number[]): string {
  const hash = glyphs.reduce((sum, glyph) => (sum * 31 + glyph) % 26 ** 6, 0);
  const letters = [0, 1, 2, 3, 4, 5].map((place) => 65 + (Math.floor(hash / 26 ** place) % 26));
  return String.fromCharCode(...letters);
}

const POSTSCRIPT_NAME = 6;
const NONE: readonly CodedGlyph[] = [];

/** One font in one document: collects the characters that pages use, then embeds just those. */
export class EmbeddedFont {
  readonly font: Font;
  readonly characters: CodedGlyph[] = [];
  readonly #byGlyph = new Map<number, CodedGlyph[]>();

  constructor(font: Font) {
    this.font = font;
  }

  /** `advance` replaces the glyph's own width, where a gap would be read as a space. */
  character(glyph: number, text: string, advance?: number): CodedGlyph {
    const known = this.#byGlyph.get(glyph) ?? NONE;
    for (const character of known) {
      if (character.text === text && character.width === (advance ?? character.width))
        return character;
    }
    const width = advance ?? this.font.shaper.glyphHAdvance(glyph);
    const character = { code: hex(this.characters.length + 1), glyph, text, width };
    this.#byGlyph.set(glyph, [...known, character]);
    this.characters.push(character);
    return character;
  }

  embed(context: PDFContext, subset: Subsetter): PDFRef {
    const { bytes, glyphs } = subset(this.font, this.#byGlyph.keys());
    const renumbered = new Map(glyphs.map((glyph, index) => [glyph, index]));
    const glyphOfCode = new DataView(new ArrayBuffer(2 * this.characters.length + 2));
    this.characters.forEach(({ glyph }, index) => {
      glyphOfCode.setUint16(2 * index + 2, renumbered.get(glyph) as number);
    });
    const name = `${subsetTag(glyphs)}+${this.font.face.getName(POSTSCRIPT_NAME, "en")}`;
    const descriptor = context.obj({
      Type: "FontDescriptor",
      FontName: name,
      Flags: 4,
      FontBBox: [-1000, -700, 2000, 1300],
      ItalicAngle: 0,
      // The same for every font, so that a selection is one even band across a line.
      Ascent: 800,
      Descent: -250,
      CapHeight: 660,
      StemV: 80,
      FontFile2: addStream(context, bytes, { Length1: bytes.length }),
    });
    const glyphFont = context.obj({
      Type: "Font",
      Subtype: "CIDFontType2",
      BaseFont: name,
      CIDSystemInfo: {
        Registry: PDFString.of("Adobe"),
        Ordering: PDFString.of("Identity"),
        Supplement: 0,
      },
      FontDescriptor: context.register(descriptor),
      W: [1, this.characters.map(({ width }) => width)],
      CIDToGIDMap: addStream(context, new Uint8Array(glyphOfCode.buffer)),
    });
    return context.register(
      context.obj({
        Type: "Font",
        Subtype: "Type0",
        BaseFont: name,
        Encoding: "Identity-H",
        DescendantFonts: [context.register(glyphFont)],
        ToUnicode: addStream(context, toUnicode(this.characters)),
      }),
    );
  }
}
