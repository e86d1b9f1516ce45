import { calendarOf } from "../../../rules/calendar/calendar.ts";
import type { ActivityView, CharacterView, View } from "../../../rules/campaign/engine.ts";
import { forecastOf, seasonDays } from "../../../rules/study/campaign/advice.ts";
import type { Forecast } from "../../../rules/study/campaign/forecast.ts";
import type { Command } from "../../campaign/client/index.ts";
import { rowOf } from "../../campaign/kit/index.ts";

/** One magus in one season, as the ledger had it. */
export interface Slot {
  readonly magus: CharacterView;
  /** Counted from 1, the present one. */
  readonly season: number;
  /** Its first day, which still names it once earlier seasons have been played. */
  readonly day: number;
  readonly name: string;
  readonly planned?: ActivityView;
}

/** Where the year does not have four seasons, each is headed `From 19 Meaq 112`. */
export function inSentence(heading: string): string {
  return heading.replace(/^From /, "the season from ");
}

/** The command for a plan, which is refused if the season is over or has been planned since. */
export function planCommand({ magus, day, planned }: Slot, plan: object): Command {
  return {
    ...plan,
    type: "season.plan",
    character: magus.id,
    day,
    was: { id: planned?.id ?? null },
  };
}

export function forecastIn(
  view: View,
  slot: Slot,
  kind: ActivityView["kind"],
  books: string[],
): Forecast | undefined {
  const magus = rowOf(view, "characters", slot.magus.id);
  if (!magus?.magus) return undefined;
  const days = seasonDays(calendarOf(view.calendar), magus.today, slot.season);
  return forecastOf(view, magus, days.findLastIndex((day) => day <= slot.day) + 1 || 1, {
    kind,
    books,
  });
}
