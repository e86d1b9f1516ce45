import * as hb from "harfbuzzjs";
import type { AssetName, LoadAsset } from "../assets.ts";

export type FontName = Exclude<AssetName, "subsetter">;

/** Glyphs are measured in thousandths of the type size, as PDF measures them. */
export const EM = 1000;

export interface Font {
  readonly name: FontName;
  readonly bytes: Uint8Array;
  readonly face: hb.Face;
  readonly shaper: hb.Font;
  readonly characters: ReadonlySet<number>;
  /** The least line height, in ems, at which its lines do not touch. */
  readonly leading: number;
}

const leadings: Partial<Record<FontName, number>> = { arabic: 1.5, khmer: 1.7, japanese: 1.4 };

/** Thrown by layout, which cannot wait: `withFonts` loads the font and starts again. */
export class FontNeeded extends Error {
  readonly font: FontName;

  constructor(font: FontName) {
    super(`The ${font} font is not loaded.`);
    this.font = font;
  }
}

const loaded = new Map<FontName, Font>();

export async function loadFont(name: FontName, load: LoadAsset): Promise<void> {
  if (loaded.has(name)) return;
  const bytes = await load(name);
  // Another job may have loaded it meanwhile, and shaped words with that copy.
  if (loaded.has(name)) return;
  const face = new hb.Face(new hb.Blob(bytes));
  const characters = new Set(face.collectUnicodes());
  const shaper = new hb.Font(face);
  shaper.setScale(EM, EM);
  loaded.set(name, { name, bytes, face, shaper, characters, leading: leadings[name] ?? 0 });
}

export function fontNamed(name: FontName): Font {
  const font = loaded.get(name);
  if (!font) throw new FontNeeded(name);
  return font;
}

/** In order. The patterns spare us fetching a large font for a script that it cannot have. */
const fallbacks: readonly (readonly [FontName, RegExp])[] = [
  ["roman", /./su],
  ["arabic", /\p{scx=Arabic}/u],
  ["khmer", /\p{scx=Khmer}/u],
  ["emoji", /[\p{Extended_Pictographic}\p{Emoji_Component}]/u],
  [
    "japanese",
    /[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{scx=Bopo}\p{sc=Latin}\p{S}\p{P}\p{N}\p{Z}]/u,
  ],
];

/** Which the usual fonts all have, so that no fallback is ever asked for it. */
export const PRINTABLE_ASCII: RegExp = /^[ -~]*$/;
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/u;

export function covers(font: Font, text: string): boolean {
  if (PRINTABLE_ASCII.test(text)) return true;
  for (const character of text) {
    const has = font.characters.has(character.codePointAt(0) as number);
    if (!has && !INVISIBLE.test(character)) return false;
  }
  return true;
}

/** The first font that has the whole grapheme. Failing all, `first` will draw an empty box. */
export function fontFor(grapheme: string, first: Font): Font {
  const fits = (font: Font): boolean =>
    covers(font, grapheme) || covers(font, grapheme.normalize());
  if (fits(first)) return first;
  const found = fallbacks.find(([name, script]) => script.test(grapheme) && fits(fontNamed(name)));
  return fontNamed(found?.[0] ?? "roman");
}
