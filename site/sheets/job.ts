import { type Given, readInputs } from "../../rules/core/inputs.ts";
import type { AnyRule } from "../../rules/core/rule.ts";
import { type SystemId, systemOf } from "../../rules/core/systems.ts";
import type { LayoutJob } from "./font-coverage.ts";
import { type Options, optionFields, referenced } from "./options.ts";
import type { Layout } from "./page.ts";
import type { SheetData } from "./sheet.ts";
import { type SheetSource, sheetDataOf } from "./sources/source.ts";
import { loadReference, type SheetName, sheets } from "./systems.ts";

export interface PrintRequest {
  readonly sheet: SheetName;
  readonly source: SheetSource;
  /** As typed. See `sheets` for those that each sheet takes. */
  readonly options?: Given;
}

/** A system's rules: from the catalog in Node, and loaded one by one in a browser. */
export type RulesOf = (system: SystemId) => Promise<readonly AnyRule[]> | readonly AnyRule[];

async function referenceJob(
  { answer }: SheetData,
  options: Options,
  rulesOf: RulesOf,
): Promise<LayoutJob> {
  const only = options.system ?? (answer && systemOf(answer.rule.id));
  const chapters = await Promise.all(
    referenced
      .filter((system) => !only || system === only)
      .map(async (system) => ({
        system,
        // A chapter is credited to its system's post, so it leaves out rules from elsewhere.
        rules: (await rulesOf(system)).filter(({ source }) => source === undefined),
        summary: (await loadReference(system))?.default(),
      })),
  );
  const { layOutReference } = await import("./reference/sheet.ts");
  return () => layOutReference(chapters, answer, options);
}

/** Reads a request's options and gathers what its audience may see, or refuses it. */
export async function jobFor(
  { sheet, source, options: given = {} }: PrintRequest,
  rulesOf: RulesOf,
): Promise<LayoutJob> {
  const options = readInputs(optionFields, given);
  const data = await sheetDataOf(sheet, source, options);
  const job =
    sheet === "reference"
      ? await referenceJob(data, options, rulesOf)
      : await (await sheets[sheet].load()).default(data, options);
  const campaign = data.view && !data.file ? `${data.view.name}: ` : "";
  return (): Layout => {
    const layout = job();
    const whose = options.audience === "gm" ? " (GM)" : "";
    return { ...layout, title: `${campaign}${layout.title}${whose}` };
  };
}
