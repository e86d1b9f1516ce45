import { renameAnchors, withAnchors } from "../../calendar/anchors.ts";
import type { Calendar } from "../../calendar/calendar.ts";
import type { Condition } from "../../calendar/condition.ts";
import { formatRepeat, type Repeat } from "../../calendar/repeat.ts";
import { sunEvents } from "../../calendar/sun.ts";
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
const OFFSET = /^(\d+) days? (before|after) (.+)$/i;
const WEEKDAY_AND_DAY = /^(.+) the (\d+)\w\w$/;

function placeOf(name: string | undefined, among: readonly (string | { name: string })[]): number {
  const names = among.map((each) => (typeof each === "string" ? each : each.name));
  return names.findIndex((each) => each.toLowerCase() === name) + 1;
}

/** The commonest conditions: `Friday the 13th`, `the winter solstice`, `2 days before “Easter”`. */
function conditionIn(calendar: Calendar, text: string, mayOffset = true): Condition | undefined {
  const [, days, side, from] = (mayOffset && OFFSET.exec(text)) || [];
  if (from) {
    const note = /^[“"](.+)[”"]$/.exec(from)?.[1];
    const of = (note ? undefined : conditionIn(calendar, from, false)) ?? {
      kind: "note",
      note: note ?? from,
    };
    return { kind: "after", of, days: (/before/i.test(side ?? "") ? -1 : 1) * Number(days) || 0 };
  }
  const words = text.toLowerCase().replace(/^(every|the) /, "");
  if (/^easter( sunday)?$/.test(words)) return { kind: "easter" };
  const event = sunEvents.find((each) => each === words);
  if (event) return { kind: "sun", is: event };
  const [, name, day] = WEEKDAY_AND_DAY.exec(words) ?? [];
  const weekday = placeOf(name, calendar.definition.weekdays);
  if (!weekday) return undefined;
  return {
    kind: "all",
    of: [
      { kind: "weekday", is: [weekday] },
      { kind: "day", is: [Number(day)] },
    ],
  };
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
  const given = (): unknown => {
    if (text.startsWith("{")) return readJson(text);
    const when = conditionIn(calendar, text);
    return when ? { kind: "when", when } : fromWords(calendar, text.toLowerCase());
  };
  const repeat = attempt(() => readField(noteFields.repeat, given()));
  return !repeat || repeat instanceof Refusal ? undefined : renameAnchors(repeat, (name) => name);
}

export function readRepeat(calendar: Calendar, text: string): Repeat {
  const repeat = parseRepeat(calendar, text);
  if (repeat) return repeat;
  const weekday = calendar.definition.weekdays[0];
  const fix = `Give daily, weekly, monthly, yearly, "every 3 days", "the 2nd ${weekday} of every month", "every full moon (its name)", "${weekday} the 13th" or "2 days before (a note's title)".`;
  throw new Refusal("bad-input", "", `${quote(text)} is not a repeat in this calendar.`, fix);
}

/** In words, where they read back as the same repeat, and otherwise as JSON. */
export function writeRepeat(calendar: Calendar, repeat: Repeat): string {
  const words = formatRepeat(
    calendar,
    withAnchors(repeat, (title) => ({ title, day: 0 })),
  );
  return same(parseRepeat(calendar, words.normalize("NFKC")), repeat)
    ? words
    : JSON.stringify(repeat);
}
