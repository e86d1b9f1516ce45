import { describeMissing } from "../sheets/font-coverage.ts";
import { jobFor, type PrintRequest } from "../sheets/job.ts";
import { previewOf, type SheetPreview } from "../sheets/preview.ts";
import { fromChunks, fromSite } from "./browser-loaders.ts";

const PAGES_SHOWN = 4;

export interface Pictures extends SheetPreview {
  readonly remark?: string;
}

export async function picturesOf(order: PrintRequest): Promise<Pictures> {
  const preview = await previewOf(await jobFor(order, fromChunks), fromSite, PAGES_SHOWN);
  return { ...preview, remark: describeMissing(preview.missing) };
}
