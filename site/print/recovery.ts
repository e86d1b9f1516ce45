import { readInputs } from "../../rules/core/inputs.ts";
import { saveFile } from "../files/save.ts";
import { describeMissing } from "../sheets/font-coverage.ts";
import { optionFields } from "../sheets/options.ts";
import { printPdf } from "../sheets/pdf/print.ts";
import { layOutRecovery } from "../sheets/recovery.ts";
import { fromSite } from "./browser-loaders.ts";
import { usualOptions } from "./printing.ts";

/** Gives back anything that the person should know about it. */
export async function downloadRecovery(name: string, address: string): Promise<string> {
  const options = readInputs(optionFields, usualOptions());
  const { bytes, missing } = await printPdf(() => layOutRecovery(name, address, options), fromSite);
  saveFile(`${name} recovery sheet.pdf`, bytes.slice(), "application/pdf");
  return describeMissing(missing) ?? "";
}
