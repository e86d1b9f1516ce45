import type { LoadAsset } from "../assets.ts";
import {
  characterNames,
  findMissing,
  type LayoutJob,
  type Printed,
  withFonts,
} from "../font-coverage.ts";
import { loadSubsetter } from "./subset.ts";
import { startPdf } from "./writer.ts";

/** Told of each page as it is made. If it returns a promise, the job waits for that. */
export type OnProgress = (done: number, expected: number) => unknown;

export async function printPdf(
  job: LayoutJob,
  load: LoadAsset,
  progress?: OnProgress,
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
  return { ...made, bytes: await pdf.finish(subsetter), missing: await characterNames(missing) };
}
