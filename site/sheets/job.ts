import { calendarOf } from "../../rules/calendar/calendar.ts";
import { type Given, readInputs } from "../../rules/core/inputs.ts";
import { Refusal } from "../../rules/core/refusal.ts";
import type { AnyRule } from "../../rules/core/rule.ts";
import { type SystemId, systemOf } from "../../rules/core/systems.ts";
import { layOutCalendar } from "./calendar/sheet.ts";
import { bookCard } from "./cards/book.ts";
import { layOutDeck } from "./cards/deck.ts";
import type { Card } from "./cards/faces.ts";
import { keeperTomeCard, playerTomeCard } from "./cards/tome.ts";
import { truthCard } from "./cards/truth.ts";
import type { Job } from "./font-coverage.ts";
import { layOutGrid } from "./grid.ts";
import {
  checkLimit,
  type Options,
  optionFields,
  referenced,
  type SheetName,
  sheets,
} from "./options.ts";
import type { Layout } from "./page.ts";
import { partyGrid } from "./party-grid.ts";
import { seasonLedger } from "./season-ledger.ts";
import type { SheetData } from "./sources/sheet-data.ts";
import { type Source, sheetDataOf } from "./sources/source.ts";

export interface PrintRequest {
  readonly sheet: SheetName;
  readonly source: Source;
  /** As typed. See `sheets` for those that each sheet takes. */
  readonly options?: Given;
}

/** A system's rules: from the catalog in Node, and loaded one by one in a browser. */
export type RulesOf = (system: SystemId) => Promise<readonly AnyRule[]> | readonly AnyRule[];

/** The text in some things and in their lists of phrases. */
function charactersIn(things: readonly object[] = []): number {
  const values = things.flatMap((thing) => Object.values(thing).flat());
  return values.reduce((sum, value) => sum + (typeof value === "string" ? value.length : 0), 0);
}

function deckJob<T extends object>(
  title: string,
  system: SystemId,
  things: readonly T[] | undefined,
  cardOf: (thing: T) => Card,
  options: Options,
): Job {
  if (things?.length === 0 && !options.testPage) {
    const hidden = options.audience === "player";
    const reason = `There is nothing here for ${title.toLowerCase()}${hidden ? " that players may see" : ""}.`;
    const fix = hidden
      ? "Reveal something, let players see unmarked rows, or print the GM's version."
      : "Add something first.";
    throw new Refusal("missing", "", reason, fix);
  }
  checkLimit(things?.length ?? 0, "cards");
  checkLimit(charactersIn(things), "characters");
  const deck = { title, system, cards: things?.map(cardOf) ?? [], blank: cardOf({} as T) };
  return () => layOutDeck(deck, options);
}

async function referenceJob(
  { worked }: SheetData,
  options: Options,
  rulesOf: RulesOf,
): Promise<Job> {
  const only = options.system ?? (worked && systemOf(worked.rule.id));
  const chapters = await Promise.all(
    referenced
      .filter((system) => !only || system === only)
      .map(async (system) => ({ system, rules: await rulesOf(system) })),
  );
  const { layOutReference } = await import("./reference/sheet.ts");
  return () => layOutReference(chapters, worked, options);
}

function sheetJob(sheet: Exclude<SheetName, "reference">, data: SheetData, options: Options): Job {
  const { title } = sheets[sheet];
  switch (sheet) {
    case "tome-cards": {
      const cardOf = options.audience === "gm" ? keeperTomeCard : playerTomeCard;
      return deckJob(title, "tomes", data.tomes?.(), cardOf, options);
    }
    case "truth-cards":
      return deckJob(title, "truths", data.truths?.(), truthCard, options);
    case "book-cards":
      return deckJob(title, "study", data.books?.(), bookCard, options);
    case "calendar":
      return () =>
        layOutCalendar(data.calendar?.() ?? { calendar: calendarOf("sajavedra") }, options);
    case "party-grid":
      return () => layOutGrid(partyGrid(data.party?.()), options);
    case "season-ledger":
      return () => layOutGrid(seasonLedger(data.ledger?.(options.year), options.year), options);
  }
}

/** Reads an order's options and gathers what its audience may see, or refuses it. */
export async function jobFor(
  { sheet, source, options: given = {} }: PrintRequest,
  rulesOf: RulesOf,
): Promise<Job> {
  const options = readInputs(optionFields, given);
  const data = await sheetDataOf(sheet, source, options);
  const job =
    sheet === "reference"
      ? await referenceJob(data, options, rulesOf)
      : sheetJob(sheet, data, options);
  return (): Layout => {
    const layout = job();
    const whose = options.audience === "gm" ? " (GM)" : "";
    return {
      ...layout,
      title: `${data.name ? `${data.name}: ` : ""}${layout.title}${whose}`,
    };
  };
}
