import type { Calendar } from "../../../rules/calendar/calendar.ts";
import { dateOf, dayNumberOf, shapeOf } from "../../../rules/calendar/dates.ts";
import type { CalendarDate, CalendarDefinition } from "../../../rules/calendar/definition.ts";
import type { MonthShape } from "../../../rules/calendar/shapes.ts";
import { type Given, isGiven } from "../../../rules/core/inputs.ts";
import { under } from "../../../rules/core/refusal.ts";
import { compile } from "../../../rules/files/calendars/frame.ts";
import { MOON_HUES, moonHue } from "../Moon.tsx";
import { hasSeasonsByLength, listIn, readKeeping, sectionsFor } from "./fields.ts";
import { placedDate, placeOfDay, type TypedDate, typedDate, typedDay } from "./typed-dates.ts";

/** Only what decides which days a month has. */
function frameOf({ name, months, weekdays, extraDays, yearZero }: CalendarDefinition): Calendar {
  return compile({ name, months, weekdays, extraDays, yearZero });
}

/** A season starts on the same place in every year, so year 1 says what number that shows. */
function firstShapeOf(frame: Calendar, month: number): MonthShape {
  return shapeOf(frame, 1).byMonth[month - 1] as MonthShape;
}

/** A copy in which each part that has one of these keys has been converted. */
function converted<From>(
  value: unknown,
  keys: readonly string[],
  convert: (part: From) => unknown,
): unknown {
  if (Array.isArray(value)) {
    return value.map((item, at) => under(at, () => converted(item, keys, convert)));
  }
  if (!isGiven(value)) return value;
  const parts = Object.entries(value).map(([key, part]) => [
    key,
    under(key, () =>
      part !== undefined && keys.includes(key)
        ? convert(part as From)
        : converted(part, keys, convert),
    ),
  ]);
  return Object.fromEntries(parts);
}

const DATES = ["start", "end"];
const DAY_NUMBERS = ["newMoon", "seasonOffset", "from"];
const SOLSTICES = ["longestDay", "shortestDay"];

type InYear = Pick<CalendarDate, "month" | "day">;

/** A copy in which the days of dated seasons and of solstices have been converted. */
function withYearlyDays(
  definition: CalendarDefinition,
  convert: (date: InYear) => unknown,
): unknown {
  const withDay = (date: Partial<InYear>): unknown =>
    date.month ? { ...date, day: under("day", () => convert(date as InYear)) } : date;
  const seasons = definition.seasons?.map((season, at) =>
    under(`seasons.${at}`, () => withDay(season)),
  );
  return converted({ ...definition, seasons }, SOLSTICES, withDay);
}

/** What the form holds for a calendar. Its dates are as people write them. */
export function draftOf(calendar: Calendar): Given {
  const { version: _, ...definition } = calendar.definition;
  const frame = frameOf(definition);
  const yearly = withYearlyDays(definition, ({ month, day }) =>
    typedDay(firstShapeOf(frame, month), day),
  );
  const dated = converted(yearly, DATES, (date: CalendarDate) => typedDate(frame, date));
  const draft = converted(dated, DAY_NUMBERS, (moment: number) => ({
    ...typedDate(frame, dateOf(calendar, Math.round(moment))),
    fraction: moment - Math.round(moment) || undefined,
  })) as Given;
  return hasSeasonsByLength(draft) ? draft : { ...draft, seasonOffset: undefined };
}

/** The calendar that a draft stands for, or a refusal that names the field at fault. */
export function readDraft(draft: Given): Calendar {
  const fields = Object.assign({}, ...Object.values(sectionsFor(draft)));
  const { seasonOffset, ...given } = draft;
  const typed = readKeeping(
    fields,
    hasSeasonsByLength(draft) ? draft : given,
  ) as CalendarDefinition;
  const frame = frameOf(typed);
  const yearly = withYearlyDays(typed, ({ month, day }) =>
    placeOfDay(firstShapeOf(frame, month), `${day}`, Infinity),
  );
  const dated = converted(yearly, DATES, (date: TypedDate) =>
    placedDate(frame, date),
  ) as CalendarDefinition;
  // An era can cut a year short, and so move every later day number.
  const counted = compile({ ...frame.definition, eras: dated.eras });
  const dayNumber = (date: TypedDate): number =>
    dayNumberOf(counted, placedDate(frame, date)) + (date.fraction ?? 0);
  return compile(converted(dated, DAY_NUMBERS, dayNumber) as CalendarDefinition);
}

/**
 * Keeps festivals, seasons and dates in their months when months are moved. What was in a month
 * that has been removed goes to the month that takes its place.
 */
export function followMonths(before: Given, after: Given): Given {
  const [old, now] = [listIn(before, "months"), listIn(after, "months")];
  if (old === now || !now.every((month) => old.includes(month))) return after;
  const { months, ...rest } = after;
  const filled = converted(rest, [...DATES, ...DAY_NUMBERS, ...SOLSTICES], (date: Given) => ({
    month: 1,
    ...date,
  }));
  const follow = (month: number): number =>
    now.indexOf(old[month - 1] as Given) + 1 || Math.min(month, now.length || 1);
  return { months, ...(converted(filled, ["month"], follow) as Given) };
}

/** The seasons, changed from dated to periodic or back, and spread evenly over the year. */
export function withSeasonKind(draft: Given, byLength: boolean, daysInYear: number): Given {
  const old = listIn(draft, "seasons");
  const months = listIn(draft, "months").length;
  const seasons = old.map(({ name, colour }, at) =>
    byLength
      ? { name, colour, days: daysInYear / old.length }
      : { name, colour, month: 1 + Math.floor((at * months) / old.length), day: 1 },
  );
  return { ...draft, seasons };
}

/** What "Add" puts at the end of a list: something that works, to be typed over. */
export function newItem(list: string, draft: Given): Given {
  const items = listIn(draft, list);
  const last = items.at(-1);
  const numbered = (noun: string): string => `${noun} ${items.length + 1}`;
  const taken = items.map(({ colour }, at) => colour ?? moonHue(at));
  const lastYear = Number((last?.start as Given | undefined)?.year ?? -99);
  const added: Record<string, Given> = {
    months: { name: numbered("Month"), days: last?.days ?? 30 },
    extraDays: { name: "Festival", month: listIn(draft, "months").length, festival: true },
    feasts: {
      name: numbered("Feast"),
      month: 1,
      day: listIn(draft, "months")[0]?.firstNumber ?? 1,
    },
    seasons: {
      name: numbered("Season"),
      ...(hasSeasonsByLength(draft) ? { days: 90 } : { month: 1, day: 1 }),
    },
    moons: {
      name: numbered("Moon"),
      cycle: 28,
      colour: MOON_HUES.find((each) => !taken.includes(each)),
    },
    cycles: { name: "Element", names: ["Wood", "Fire", "Earth", "Metal", "Water"] },
    eras: { name: numbered("Era"), start: { year: lastYear + 100, month: 1, day: 1 } },
  };
  return added[list] ?? {};
}
