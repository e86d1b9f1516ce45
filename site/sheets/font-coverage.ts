import type { LoadAsset } from "./assets.ts";
import type { Layout, Mark } from "./page.ts";
import { FontNeeded, loadFont } from "./text/fonts.ts";

/** Lays a sheet out. It is called again whenever the text turns out to need another font. */
export type LayoutJob = () => Layout;

export interface Printed {
  readonly title: string;
  readonly pages: number;
  /** Each character that no font has, by name. It is printed as an empty box. */
  readonly missing: readonly string[];
}

/** Runs `work` with the usual fonts, and again for each other font that its text needs. */
export async function withFonts<T>(load: LoadAsset, work: () => Promise<T>): Promise<T> {
  await Promise.all((["roman", "italic", "titling"] as const).map((name) => loadFont(name, load)));
  for (;;) {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof FontNeeded)) throw error;
      await loadFont(error.font, load);
    }
  }
}

export function findMissing(marks: readonly Mark[], missing: Set<string>): void {
  for (const mark of marks) {
    if (mark.kind === "group") findMissing(mark.marks, missing);
    if (mark.kind !== "text") continue;
    for (const { font, glyphs } of mark.runs) {
      for (const { id, text } of glyphs) {
        if (id !== 0) continue;
        for (const character of text) {
          if (!font.characters.has(character.codePointAt(0) as number)) missing.add(character);
        }
      }
    }
  }
}

export async function characterNames(characters: ReadonlySet<string>): Promise<string[]> {
  if (characters.size === 0) return [];
  // The names weigh more than the fonts do.
  const { describeCharacter } = await import("./text/names.ts");
  return [...characters].map(describeCharacter);
}

/** One sentence for the person, or nothing if every character was printed. */
export function describeMissing(missing: readonly string[]): string | undefined {
  if (missing.length === 0) return undefined;
  return `No font has these characters, so each is printed as a box: ${missing.join(", ")}.`;
}
