import type { Calendar } from "../../calendar/calendar.ts";
import { formatRepeat, type Repeat } from "../../calendar/repeat.ts";
import { noteFields, same } from "../../campaign/engine.ts";
import { readJson } from "../../core/collections.ts";
import { readField } from "../../core/field.ts";
import { attempt, quote, Refusal } from "../../core/refusal.ts";

const SYNONYMS = new Map([
  ["every day", "daily"],
  ["every week", "weekly"],
  ["every month", "monthly"],
  ["every year", "yearly"],
  ["annual", "yearly"],
  ["annually", "yearly"],
]);
const WEEKDAY = /^(?:the )?(?:(\d+)\w\w )?(last )?(.+) of every (.+)$/;
const MOON = /^every (new|first quarter|full|last quarter) moon(?: \((.+)\))?$/;

function placeOf(name: string | undefined, among: readonly (string | { name: string })[]): number {
  const names = among.map((each) => (typeof each === "string" ? each : each.name));
  return names.findIndex((each) => each.toLowerCase() === name) + 1;
}

/** Undoes `formatRepeat`, as far as the note's own field does not. */
function fromWords({ definition }: Calendar, words: string): unknown {
  const { months, weekdays, moons = [] } = definition;
  if (/^(the )?last day of every month$/.test(words)) return { kind: "monthly", last: true };
  const [, phase, moonName] = MOON.exec(words) ?? [];
  if (phase) {
    const moon = moonName || moons.length > 1 ? placeOf(moonName, moons) : 1;
    return { kind: "moon", moon, phase };
  }
  const [, count, last, weekdayName, monthName] = WEEKDAY.exec(words) ?? [];
  if (!count && !last) return SYNONYMS.get(words) ?? words;
  const month = placeOf(monthName, months);
  return {
    kind: "weekday",
    nth: (last ? -1 : 1) * Number(count ?? 1),
    weekday: placeOf(weekdayName, months[month - 1]?.weekdays ?? weekdays),
    ...(monthName !== "month" && { month }),
  };
}

function parseRepeat(calendar: Calendar, text: string): Repeat | undefined {
  const given = (): unknown =>
    text.startsWith("{") ? readJson(text) : fromWords(calendar, text.toLowerCase());
  const repeat = attempt(() => readField(noteFields.repeat, given()));
  return repeat instanceof Refusal ? undefined : repeat;
}

export function readRepeat(calendar: Calendar, text: string): Repeat {
  const repeat = parseRepeat(calendar, text);
  if (repeat) return repeat;
  const weekday = calendar.definition.weekdays[0];
  const fix = `Give daily, weekly, monthly, yearly, "every 3 days", "the 2nd ${weekday} of every month" or "every full moon (its name)".`;
  throw new Refusal("bad-input", "", `${quote(text)} is not a repeat in this calendar.`, fix);
}

/** In words, unless two weekdays or moons share a name and only JSON can tell them apart. */
export function writeRepeat(calendar: Calendar, repeat: Repeat): string {
  const words = formatRepeat(calendar, repeat);
  return same(parseRepeat(calendar, words.normalize("NFKC")), repeat)
    ? words
    : JSON.stringify(repeat);
}
