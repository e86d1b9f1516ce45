import { Refusal } from "../core/refusal.ts";
import { formatNumber, plural } from "../core/words.ts";
import { unitLengths } from "../time/units.ts";
import { type CalendarDefinition, calendarLimits, type MonthDefinition } from "./definition.ts";
import { resetCycle } from "./moons.ts";

function need(holds: unknown, field: string, reason: string, fix: string): void {
  if (!holds) throw new Refusal("bad-input", field, reason, fix);
}

function needPlace(place: number | undefined, count: number, field: string, what: string): void {
  if (place === undefined || place <= count) return;
  need(
    false,
    field,
    `There ${count === 1 ? "is" : "are"} only ${plural(count, what)}.`,
    `Give ${count} or less.`,
  );
}

function needDay(
  { months, extraDays = [] }: CalendarDefinition,
  month: number,
  day: number | undefined,
  field: string,
): void {
  needPlace(month, months.length, `${field}.month`, "month");
  let longest = months[month - 1]?.days ?? 0;
  for (const extra of extraDays) if (extra.month === month) longest += Math.max(0, extra.days ?? 1);
  needPlace(day, longest, `${field}.day`, "day");
}

function checkSun(definition: CalendarDefinition): void {
  const { longestDay: long, shortestDay: short } = definition.sun ?? {};
  if (long) needDay(definition, long.month, long.day, "sun.longestDay");
  if (short) needDay(definition, short.month, short.day, "sun.shortestDay");
  const differ = !long || long.month !== short?.month || long.day !== short.day;
  need(differ, "sun.shortestDay", "It is also the longest day.", "Give another day.");
}

function checkSeasons(definition: CalendarDefinition): void {
  const { seasons = [] } = definition;
  const periodic = seasons[0]?.days !== undefined;
  seasons.forEach(({ month, day, days }, index) => {
    const field = `seasons.${index}`;
    const fits = periodic ? days && !month && !day : month && day && !days;
    const fix = "Give every season a month and a day, or give every one a length in days.";
    need(fits, field, "Seasons are either dated or periodic.", fix);
    if (month) needDay(definition, month, day, field);
  });
}

function checkFeasts({ feasts = [], months, extraDays = [] }: CalendarDefinition): void {
  feasts.forEach(({ month, day }, index) => {
    needPlace(month, months.length, `feasts.${index}.month`, "month");
    const { name, days, firstNumber: first = 1 } = months[month - 1] as MonthDefinition;
    let last = first + days - 1;
    for (const extra of extraDays)
      if (extra.month === month && !extra.unnumbered) last += Math.max(0, extra.days ?? 1);
    const reason = `${name} has no day ${day}.`;
    need(day >= first && day <= last, `feasts.${index}.day`, reason, "Give another day.");
  });
}

function checkSigns({ signs, yearZero }: CalendarDefinition): void {
  if (!signs) return;
  const needYear = (year: number | undefined, field: string): void =>
    need(year !== 0 || yearZero, field, "This calendar has no year 0.", "Give −1 or 1.");
  needYear(signs.firstYear, "signs.firstYear");
  needYear(signs.waitFrom, "signs.waitFrom");
  let earliest = signs.waitFrom ?? Infinity;
  signs.portents?.forEach(({ year }, index) => {
    const field = `signs.portents.${index}.year`;
    needYear(year, field);
    const fix =
      "List portents in order, one a year at most, from the year that signs begin to wait.";
    need(year >= earliest, field, "No sign is waiting for this portent.", fix);
    earliest = year + 1;
  });
}

/** Once the leap cycle is known, since a moon's quarters are counted over both. */
export function checkResets({ moons = [], yearZero }: CalendarDefinition, kinds: Uint8Array): void {
  moons.forEach(({ resets, real }, index) => {
    if (!resets) return;
    const field = `moons.${index}.resets`;
    need(!real, field, "The real Moon does not reset.", "Leave out one of the two.");
    need(resets.year !== 0 || yearZero, field, "This calendar has no year 0.", "Give −1 or 1.");
    need(
      resetCycle({ kinds }, resets.every) <= calendarLimits.leapCycle,
      field,
      "It takes too many years to come round with the leap years.",
      "Give an interval that divides theirs.",
    );
  });
}

function checkClock({ clock, start }: CalendarDefinition): void {
  const { day, hour, minute } = unitLengths(clock);
  const most = calendarLimits.secondsInDay;
  if (day > most)
    need(
      false,
      "clock",
      `A day has more than ${formatNumber(most)} seconds.`,
      "Give fewer hours, minutes or seconds.",
    );
  for (const [unit, whole, count] of [
    ["hour", "A day", day / hour],
    ["minute", "An hour", hour / minute],
  ] as const) {
    if ((start?.[unit] ?? 0) >= count)
      need(
        false,
        `start.${unit}`,
        `${whole} has only ${plural(count, unit)}.`,
        `Give ${count - 1} or less.`,
      );
  }
}

/** What the schema cannot see: parts that point at other parts. */
export function checkParts(definition: CalendarDefinition): void {
  const { months, weekdays, extraDays = [], moons = [] } = definition;
  needPlace(definition.firstWeekday, weekdays.length, "firstWeekday", "weekday");
  months.forEach(({ firstWeekday, weekdays: week = weekdays }, index) => {
    needPlace(firstWeekday, week.length, `months.${index}.firstWeekday`, "weekday");
  });
  extraDays.forEach(({ month, after }, index) => {
    needPlace(month, months.length, `extraDays.${index}.month`, "month");
    needPlace(after, months[month - 1]?.days ?? 0, `extraDays.${index}.after`, "day");
  });
  const realMoons = moons.filter((moon) => moon.real).length;
  need(realMoons < 2, "moons", "More than one moon is marked real.", "Mark one at most.");
  const cuts = definition.eras?.filter((era) => era.endsYear).length ?? 0;
  const most = calendarLimits.cutYears;
  need(cuts <= most, "eras", `${cuts} eras end a year early.`, `Give at most ${most}.`);
  checkSeasons(definition);
  checkSun(definition);
  checkFeasts(definition);
  checkSigns(definition);
  checkClock(definition);
}
