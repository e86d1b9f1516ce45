import type { JSX } from "preact";
import type { CharacterView, View } from "../../../rules/campaign/engine.ts";
import { seasonGrid } from "../../../rules/study/campaign/advice.ts";

/** One magus in one season. */
export interface Slot {
  readonly magus: CharacterView;
  /** Counted from 1, the present one. */
  readonly season: number;
  /** As the ledger heads it, and as a sentence has it. */
  readonly heading: string;
  readonly name: string;
}

/** Where the year does not have four seasons, each is headed `From 19 Meaq 112`. */
export function inSentence(heading: string): string {
  return heading.replace(/^From /, "the season from ");
}

/** A slot's place now, since a season may be played while a form for a later one is open. */
export function seasonNow(view: View, { season, heading }: Slot): number {
  return seasonGrid(view, season).columns.indexOf(heading) + 1 || 1;
}

export function Overtaken({ view, slot }: { view: View; slot: Slot }): JSX.Element | null {
  const { columns } = seasonGrid(view, slot.season);
  return columns.includes(slot.heading) ? null : (
    <p class="notice" role="alert">
      The clock has moved on, so this now plans {inSentence(columns[0] ?? "")}.
    </p>
  );
}
