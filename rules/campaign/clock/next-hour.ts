// Where an advance to a time of day ends.
import { isTimeOfDay, partOfDay, readTimeOfDay } from "../../calendar/time-of-day.ts";
import { under } from "../../core/refusal.ts";
import { formatNumber } from "../../core/words.ts";
import { COST } from "../budget.ts";
import { againstRules } from "../command.ts";
import { dayAt, startOfDay } from "../times.ts";
import type { Transaction } from "../transaction.ts";
import type { Journey } from "../types.ts";

/** Seconds into a day. Near a pole either may be missing. */
export interface SunTimes {
  readonly dawn?: number;
  readonly dusk?: number;
}

const SUN_WORDS = new Map<string, keyof SunTimes>([
  ["dawn", "dawn"],
  ["sunrise", "dawn"],
  ["dusk", "dusk"],
  ["sunset", "dusk"],
]);

/** Longer than any polar night on Earth. */
const DAYS_SEARCHED = 1000;
/** The steps in one day's track of the sun. */
const STEPS_A_DAY = 300;

/** Whether text names an hour of any day: `20:00`, `noon` or `dawn`. */
export function isHour(typed: string): boolean {
  return SUN_WORDS.has(typed.toLowerCase()) || isTimeOfDay(typed);
}

function sunTimes(tx: Transaction, day: number, journey: Journey | undefined): SunTimes {
  const sight = tx.gmSight;
  tx.budget.charge(STEPS_A_DAY * COST.step);
  for (const system of tx.schema.systems) {
    const times = system.sunTimes?.(sight, day, journey);
    if (times) return times;
  }
  return { dawn: partOfDay(sight.calendar, 1 / 4), dusk: partOfDay(sight.calendar, 3 / 4) };
}

/** The seconds from `now` to the next such hour, which is never now itself. */
export function secondsToHour(
  tx: Transaction,
  typed: string,
  now: number,
  journey?: Journey,
): number {
  const { calendar } = tx;
  const sun = SUN_WORDS.get(typed.toLowerCase());
  const today = dayAt(calendar, now);
  for (let day = today; day <= today + DAYS_SEARCHED; day++) {
    const second = sun
      ? sunTimes(tx, day, journey)[sun]
      : under("to", () => readTimeOfDay(calendar, typed));
    const time = startOfDay(calendar, day) + (second ?? -Infinity);
    if (time > now) return time - now;
  }
  const reason = `The sun does not ${sun === "dawn" ? "rise" : "set"} there in the next ${formatNumber(DAYS_SEARCHED)} days.`;
  return againstRules("to", reason, "Advance to an hour, or by a duration.");
}
