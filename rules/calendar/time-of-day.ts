// A time of day as people type it, on any calendar's clock.
import { quote, Refusal } from "../core/refusal.ts";
import { isOnDial } from "../time/duration.ts";
import type { Calendar } from "./calendar.ts";
import { formatTimeOfDay } from "./clock.ts";

const TIME =
  "(noon|midday|midnight)|(\\d{1,3})(?=:\\d| ?[ap])(?::(\\d{2,3})(?::(\\d{2,3}))?)?(?: ?([ap])\\.?m\\.?)?";
const ALONE = new RegExp(`^(?:at )?(?:${TIME})$`, "i");
const AT_END = new RegExp(`(?:^|,? |,)(?:at )?(${TIME})$`, "i");

/** Whether text is written as a time of day, though a given clock may lack it. */
export function isTimeOfDay(typed: string): boolean {
  return ALONE.test(typed);
}

/** Parts `tomorrow at 8 pm` into its date and its time of day. */
export function splitTimeOfDay(typed: string): [date: string, time?: string] {
  const found = AT_END.exec(typed);
  return found ? [typed.slice(0, found.index).replace(/[\s,]+$/, ""), found[1]] : [typed];
}

/** The whole minute at or before a share of the day, in seconds. */
export function partOfDay({ lengths: { day, minute } }: Calendar, share: number): number {
  return minute * Math.floor((share * day) / minute);
}

/**
 * Seconds into the day. `am` and `pm` count the hours of each half of it.
 * @example readTimeOfDay(calendarOf("gregorian"), "8 pm") // 72_000, as for "20:00"
 */
export function readTimeOfDay(calendar: Calendar, typed: string): number {
  const { day, hour, minute } = calendar.lengths;
  const refuse = (reason: string): never => {
    const fix = `Give a time from ${formatTimeOfDay(calendar, 0)} to ${formatTimeOfDay(calendar, day - 1)}.`;
    throw new Refusal("bad-input", "", reason, fix);
  };
  const [, word, hours, minutes = "00", seconds = "00", half] =
    ALONE.exec(typed.toLowerCase()) ?? refuse(`${quote(typed)} is not a time of day.`);
  if (word) return word === "midnight" ? 0 : partOfDay(calendar, 1 / 2);
  const [count, inHalf] = [Number(hours), day / hour / 2];
  const isHour = half ? Number.isInteger(inHalf) && count <= inHalf : count < 2 * inHalf;
  if (!isHour || !isOnDial(minutes, hour / minute) || !isOnDial(seconds, minute))
    refuse(`The day has no ${typed}.`);
  const whole = half ? (count % inHalf) + (half === "p" ? inHalf : 0) : count;
  return whole * hour + Number(minutes) * minute + Number(seconds);
}

/** `09:11`, with its seconds if it has any, so that it reads back exactly. */
export function writeTimeOfDay(calendar: Calendar, second: number): string {
  const rest = second % calendar.lengths.minute;
  return formatTimeOfDay(calendar, second) + (rest > 0 ? `:${`${rest}`.padStart(2, "0")}` : "");
}
