import { jobFor, type Order } from "../sheets/job.ts";
import { describeMissing } from "../sheets/press.ts";
import { type Preview, previewOf } from "../sheets/preview.ts";
import { fromChunks, fromSite } from "./supplies.ts";

const PAGES_SHOWN = 4;

export interface Pictures extends Preview {
  readonly remark?: string;
}

export async function picturesOf(order: Order): Promise<Pictures> {
  const preview = await previewOf(await jobFor(order, fromChunks), fromSite, PAGES_SHOWN);
  return { ...preview, remark: describeMissing(preview.missing) };
}
