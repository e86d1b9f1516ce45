import type { LoadAsset } from "./assets.ts";
import type { Layout, Mark, Page } from "./page.ts";
import { loadSubsetter } from "./pdf/subset.ts";
import { startPdf } from "./pdf/writer.ts";
import { svgOf } from "./svg.ts";
import { FontNeeded, loadFont } from "./text/fonts.ts";

/** Lays a sheet out. It is called again whenever the text turns out to need another font. */
export type Job = () => Layout;

export interface Printed {
  readonly title: string;
  readonly pages: number;
  /** Each character that no font has, by name. It is printed as an empty box. */
  readonly missing: readonly string[];
}

async function withFonts<T>(load: LoadAsset, work: () => Promise<T>): Promise<T> {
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

function findMissing(marks: readonly Mark[], missing: Set<string>): void {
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

async function named(characters: ReadonlySet<string>): Promise<string[]> {
  if (characters.size === 0) return [];
  // The names weigh more than the fonts do.
  const { unicodeReadableName } = await import("unicode-name");
  return [...characters].map((character) => {
    const code = character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0");
    const shown = /\p{C}/u.test(character) ? "" : `${character} `;
    return `${shown}U+${code} ${unicodeReadableName(character)}`;
  });
}

/** One sentence for the person, or nothing if every character was printed. */
export function describeMissing(missing: readonly string[]): string | undefined {
  if (missing.length === 0) return undefined;
  return `No font has these characters, so each is printed as a box: ${missing.join(", ")}.`;
}

/** Told of each page as it is made. If it returns a promise, the job waits for that. */
export type Progress = (done: number, expected: number) => unknown;

export async function printPdf(
  job: Job,
  load: LoadAsset,
  progress?: Progress,
): Promise<Printed & { readonly bytes: Uint8Array }> {
  const [subsetter, { pdf, missing, ...made }] = await Promise.all([
    loadSubsetter(load),
    withFonts(load, async () => {
      const layout = job();
      const pdf = await startPdf(layout);
      const missing = new Set<string>();
      let pages = 0;
      for (const page of layout.pages) {
        pdf.add(page);
        findMissing(page.marks, missing);
        pages++;
        await progress?.(pages, Math.max(pages, layout.expectedPages));
      }
      return { pdf, missing, pages, title: layout.title };
    }),
  ]);
  return { ...made, bytes: await pdf.finish(subsetter), missing: await named(missing) };
}

export interface Picture {
  readonly svg: string;
  readonly width: number;
  readonly height: number;
}

export interface Preview extends Printed {
  readonly pictures: readonly Picture[];
  /** Whether pages follow those pictured. If so, `pages` is only the least that there will be. */
  readonly more: boolean;
}

/** The first pages as SVG, from the very marks that the PDF is written from. */
export function previewOf(job: Job, load: LoadAsset, most: number): Promise<Preview> {
  return withFonts(load, async () => {
    const layout = job();
    const pages: Page[] = [];
    for (const page of layout.pages) if (pages.push(page) > most) break;
    const more = pages.length > most;
    const missing = new Set<string>();
    for (const page of pages) findMissing(page.marks, missing);
    return {
      title: layout.title,
      pages: more ? Math.max(pages.length, layout.expectedPages) : pages.length,
      missing: await named(missing),
      pictures: pages
        .slice(0, most)
        .map((page) => ({ svg: svgOf(page), width: page.width, height: page.height })),
      more,
    };
  });
}
