import type { LoadAsset } from "./assets.ts";
import {
  characterNames,
  findMissing,
  type LayoutJob,
  type Printed,
  withFonts,
} from "./font-coverage.ts";
import type { Page } from "./page.ts";
import { svgOf } from "./svg.ts";

export interface Picture {
  readonly svg: string;
  readonly width: number;
  readonly height: number;
}

export interface SheetPreview extends Printed {
  readonly pictures: readonly Picture[];
  /** Whether pages follow those pictured. If so, `pages` is only the least that there will be. */
  readonly more: boolean;
}

/** The first pages as SVG, from the very marks that the PDF is written from. */
export function previewOf(job: LayoutJob, load: LoadAsset, most: number): Promise<SheetPreview> {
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
      missing: await characterNames(missing),
      pictures: pages
        .slice(0, most)
        .map((page) => ({ svg: svgOf(page), width: page.width, height: page.height })),
      more,
    };
  });
}
