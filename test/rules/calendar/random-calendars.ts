import * as fc from "fast-check";
import "../../support/seeded.ts";
import { calendarOf, readDefinition } from "../../../rules/calendar/calendar.ts";

const maybe = (arbitrary, freq = 2) => fc.option(arbitrary, { nil: undefined, freq });
const seldom = (arbitrary) => fc.oneof({ weight: 4, arbitrary: fc.constant(undefined) }, arbitrary);
const between = (min, max) => fc.integer({ min, max });
const names = (prefix, count) =>
  Array.from({ length: count }, (_, at) => `${prefix}${"abcdefghijkl"[at]}`);

const leap = fc.array(
  fc.record({
    every: fc.constantFrom(1, 2, 3, 4, 6, 12),
    offset: between(-5, 5),
    skip: seldom(fc.constant(true)),
  }),
  { minLength: 1, maxLength: 3 },
);

const month = fc.record({
  days: between(0, 20),
  festival: seldom(fc.constant(true)),
  leap: seldom(leap),
  weekdays: seldom(between(1, 4).map((count) => names("Own", count))),
  firstWeekday: seldom(fc.constant(1)),
  firstNumber: seldom(between(0, 9)),
});

const extraDay = fc.record({
  month: fc.nat(),
  after: maybe(fc.nat()),
  days: seldom(between(-2, 3)),
  festival: fc.boolean(),
  unnumbered: fc.boolean(),
  leap: maybe(leap),
  addsWeekday: seldom(fc.record({ name: fc.constant("Added"), after: between(0, 3) })),
});

/** Small calendars with every feature that moves a date. Their first month is always there. */
export const anyCalendar = fc
  .record({
    first: between(12, 30),
    months: fc.array(month, { maxLength: 5 }),
    extraDays: fc.array(extraDay, { maxLength: 4 }),
    week: between(1, 10),
    firstWeekday: fc.nat(),
    weekRestarts: seldom(fc.constant(true)),
    yearZero: fc.boolean(),
    cuts: fc.uniqueArray(fc.constantFrom(-9, -2, -1, 1, 2, 5, 14), { maxLength: 2 }),
    cycle: between(20, 400).map((tenths) => tenths / 10),
    newMoon: between(-100, 100).map((quarters) => quarters / 4),
  })
  .map(({ first, months: others, extraDays, week, cuts, cycle, newMoon, ...rest }) => {
    const months = [{ days: first }, ...others].map((each, at) => ({
      ...each,
      name: names("Month", 6)[at],
    }));
    return calendarOf(
      readDefinition({
        ...rest,
        name: "Random",
        months,
        weekdays: names("Day", week),
        firstWeekday: 1 + (rest.firstWeekday % week),
        extraDays: extraDays.map((extra, at) => {
          const place = extra.month % months.length;
          const after = extra.after && extra.after % (months[place].days + 1);
          return { ...extra, name: names("Feast", 4)[at], month: place + 1, after };
        }),
        moons: [{ name: "Moon", cycle, newMoon }],
        eras: cuts
          .toSorted((a, b) => a - b)
          .map((year) => ({
            name: `Era ${year}`,
            start: { year, month: 1, day: 3 },
            endsYear: true,
          })),
      }),
    );
  });

function monthDays(definition, index, year) {
  const counted = year < 0 && !definition.yearZero ? year + 1 : year;
  const leaps = (rule) => {
    const term = rule?.find(({ every, offset }) => (counted - offset) % every === 0);
    return !rule || (term && !term.skip);
  };
  const month = definition.months[index];
  if (!leaps(month.leap)) return { days: [] };
  const extras = definition.extraDays.filter(
    (extra) => extra.month === index + 1 && leaps(extra.leap),
  );
  const length = Math.max(
    0,
    extras.reduce((sum, { days = 1 }) => sum + Math.min(0, days), month.days),
  );
  const added = extras
    .filter(({ days = 1 }) => days > 0)
    .sort((a, b) => (a.after ?? 99) - (b.after ?? 99));
  const days = [];
  let own = month.weekdays;
  for (let ordinary = 0; ordinary <= length; ordinary++) {
    if (ordinary > 0) days.push({ slot: `${index} ${ordinary}` });
    for (const extra of added.filter(
      ({ after = length }) => Math.min(after, length) === ordinary,
    )) {
      for (let count = 0; count < (extra.days ?? 1); count++)
        days.push({ slot: `${extra.name} ${count}`, extra });
      if (extra.addsWeekday)
        own = (own ?? definition.weekdays).toSpliced(extra.addsWeekday.after, 0, "Added");
    }
  }
  return { days, own };
}

/** Every day from year −`reach` to year `reach`, found by counting and with none of the engine. */
export function countDays(definition, reach = 26) {
  const all = [];
  let running = 0;
  let origin = { day: 0, running: 0 };
  for (let year = -reach; year <= reach; year++) {
    if (year === 0 && !definition.yearZero) continue;
    if (year === 1) origin = { day: all.length, running };
    const cut = definition.eras.find((era) => era.start.year === year)?.start;
    definition.months.slice(0, cut?.month).forEach((month, index) => {
      const { days, own } = monthDays(definition, index, year);
      const kept = days.slice(0, cut?.day);
      let inWeek = 0;
      let number = month.firstNumber ?? 1;
      kept.forEach(({ slot, extra }, at) => {
        const outside = month.festival || extra?.festival;
        const restarts = own || month.firstWeekday || definition.weekRestarts;
        all.push({
          date: { year, month: index + 1, day: at + 1 },
          slot,
          month,
          isLast: at === kept.length - 1,
          number: extra?.unnumbered ? null : number++,
          week: own ?? definition.weekdays,
          place: outside ? null : restarts ? { inWeek } : { running },
        });
        if (!outside) inWeek++;
        if (!outside && !own) running++;
      });
    });
  }
  return all.map(({ place, week, ...day }, at) => {
    const count =
      place && (place.inWeek ?? place.running - origin.running + definition.firstWeekday - 1);
    const column = place && ((count % week.length) + week.length) % week.length;
    return { ...day, dayNumber: at - origin.day, column, weekday: place && week[column] };
  });
}
