import { systems } from "../../rules/core/systems.ts";
import type { LayoutJob } from "./font-coverage.ts";
import { jobFor, type RulesOf } from "./job.ts";
import { referenced } from "./options.ts";
import type { Page } from "./page.ts";
import type { ReadyMadeSheet } from "./sheet.ts";
import { readSource } from "./sources/read.ts";
import { examples, type SheetName, sheetNames, sheets } from "./systems.ts";

export interface ReadyMade extends ReadyMadeSheet {
  readonly name: string;
  readonly title: string;
  readonly sheet: SheetName;
}

export const readyMade: readonly ReadyMade[] = [
  ...sheetNames.flatMap((sheet) =>
    sheets[sheet].readyMade.map((made) => ({
      name: sheet,
      title: sheets[sheet].title,
      sheet,
      ...made,
    })),
  ),
  ...referenced.map((system) => ({
    name: `reference-${system}`,
    title: `${systems[system].title} reference`,
    sheet: "reference" as const,
    options: { system },
  })),
];

export async function readyJob(
  made: ReadyMade,
  paper: string,
  rulesOf: RulesOf,
): Promise<LayoutJob> {
  const { sheet, example, source = { kind: "blank" } } = made;
  const options = { ...made.options, paper };
  const last = await jobFor({ sheet, source, options }, rulesOf);
  const content = (example ? examples[example] : sheets[sheet].text)?.text;
  if (!content) return last;
  const filled = await readSource(sheet, [{ name: "The example", content }]);
  const first = await jobFor({ sheet, source: filled.source, options }, rulesOf);
  function* pages(): Generator<Page> {
    yield* first().pages;
    yield* last().pages;
  }
  return () => ({ ...first(), pages: pages() });
}
