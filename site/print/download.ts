import { readInputs } from "../../rules/core/inputs.ts";
import { saveFile } from "../files/save.ts";
import { describeMissing } from "../sheets/font-coverage.ts";
import { jobFor, type PrintRequest } from "../sheets/job.ts";
import { optionFields } from "../sheets/options.ts";
import { printPdf } from "../sheets/pdf/print.ts";
import { describeWithheld, fileViewOf } from "../sheets/sources/source.ts";
import { fromChunks, fromSite } from "./browser-loaders.ts";

/** Work this long before the page gets a turn to draw, in milliseconds. */
const TURN = 80;

/** Makes the PDF and saves it. Gives back anything that the person should know about it. */
export async function download(
  order: PrintRequest,
  report: (progress: string) => void,
): Promise<string> {
  let turned = performance.now();
  const job = await jobFor(order, fromChunks);
  const { bytes, missing } = await printPdf(job, fromSite, async (done, expected) => {
    if (performance.now() - turned < TURN || done === expected) return;
    report(`Page ${done} of ${expected}…`);
    await new Promise((resume) => setTimeout(resume));
    turned = performance.now();
  });
  const name = `${order.sheet}${order.options?.audience === "gm" ? "-gm" : ""}.pdf`;
  saveFile(name, bytes.slice(), "application/pdf");
  const withheld = describeWithheld(
    await fileViewOf(order.sheet, order.source, readInputs(optionFields, order.options ?? {})),
  );
  return [withheld, describeMissing(missing)].filter(Boolean).join(" ");
}
