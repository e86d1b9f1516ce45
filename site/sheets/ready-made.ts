import type { Given } from "../../rules/core/inputs.ts";
import { systems } from "../../rules/core/systems.ts";
import { type ExampleName, examples } from "./examples.ts";
import type { Job } from "./font-coverage.ts";
import { jobFor, type RulesOf } from "./job.ts";
import { referenced, type SheetName, sheets } from "./options.ts";
import type { Page } from "./page.ts";
import { readSource } from "./sources/read.ts";
import type { Source } from "./sources/source.ts";

export interface ReadyMade {
  /** Its address is /print/<name>.pdf, and /print/<name>-letter.pdf on Letter. */
  readonly name: string;
  readonly title: string;
  readonly sheet: SheetName;
  readonly options?: Given;
  /** A page of these comes before the blank one. */
  readonly example?: ExampleName;
  readonly source?: Source;
}

function plain(sheet: SheetName, example?: ExampleName): ReadyMade {
  return { name: sheet, title: sheets[sheet].title, sheet, example };
}

const wholeYear = { layout: "year" };

export const readyMade: readonly ReadyMade[] = [
  { ...plain("tome-cards", "tomes"), title: "Tome cards for players" },
  {
    ...plain("tome-cards", "tomes"),
    name: "tome-cards-gm",
    title: "Tome cards for the Keeper",
    options: { audience: "gm" },
  },
  plain("truth-cards", "truths"),
  plain("book-cards", "books"),
  { ...plain("calendar"), title: "Sajavedra, month by month" },
  { name: "calendar-year", title: "The Sajavedran year", sheet: "calendar", options: wholeYear },
  {
    name: "calendar-1925",
    title: "1925, with its moons",
    sheet: "calendar",
    options: wholeYear,
    source: { kind: "calendar", calendar: "gregorian", year: 1925 },
  },
  plain("party-grid"),
  plain("season-ledger"),
  { ...plain("reference"), title: "Every reference page" },
  ...referenced.map((system) => ({
    name: `reference-${system}`,
    title: `${systems[system].title} reference`,
    sheet: "reference" as const,
    options: { system },
  })),
];

export async function readyJob(made: ReadyMade, paper: string, rulesOf: RulesOf): Promise<Job> {
  const { sheet, example, source = { kind: "blank" } } = made;
  const options = { ...made.options, paper };
  const last = await jobFor({ sheet, source, options }, rulesOf);
  if (!example) return last;
  const filled = await readSource(sheet, [{ name: example, content: examples[example] }]);
  const first = await jobFor({ sheet, source: filled.source, options }, rulesOf);
  function* pages(): Generator<Page> {
    yield* first().pages;
    yield* last().pages;
  }
  return () => ({ ...first(), pages: pages() });
}
