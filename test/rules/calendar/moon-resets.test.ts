import * as fc from "fast-check";
import { expect, test } from "vitest";
import { calendarOf, readDefinition } from "../../../rules/calendar/calendar.ts";
import { describeDay } from "../../../rules/calendar/day.ts";
import { countOccurrences, occurrences } from "../../../rules/calendar/occurrences.ts";
import { readDate } from "../../../rules/calendar/reading.ts";

const withMoon = (moon, more = {}) =>
  calendarOf(
    readDefinition({
      name: "Fenland",
      months: [{ name: "Thaw", days: 50 }],
      weekdays: ["Ash"],
      extraDays: [{ month: 1, leap: [{ every: 4 }] }],
      moons: [{ name: "Lamp", cycle: 20, ...moon }],
      ...more,
    }),
  );

test("a moon opens every nth year as it opened the first, and gains days between", () => {
  const calendar = withMoon({ newMoon: 50, resets: { every: 3, year: 2, gain: 1 } });
  const ageIn = (year) => describeDay(calendar, readDate(calendar, `${year}-1-1`)).moons[0].age;
  // Years 2 and 3 have 50 days, and year 8 has 51.
  expect([2, 3, 4, 5, 8, 9, 3_000_002].map(ageIn)).toEqual([0, 0.55, 0.1, 0, 0, 0.6, 0]);
});

test("repeats on a moon that resets fall on the days that show its phase, and count them", async () => {
  const moons = fc.record({
    cycle: fc.integer({ min: 17, max: 500 }).map((quarters) => quarters / 4),
    newMoon: fc.nat(40),
    resets: fc.record({
      every: fc.integer({ min: 1, max: 6 }),
      gain: fc.constantFrom(0, 0.25, -3),
    }),
  });
  const eras = [{ name: "Cut", start: { year: 3, month: 1, day: 7 }, endsYear: true }];
  await fc.assert(
    fc.property(moons, fc.constantFrom(-700, 0, 4e8), (moon, from) => {
      const calendar = withMoon(moon, { eras });
      const days = Array.from({ length: 900 }, (_, index) => from + index);
      const full = days.filter((day) => describeDay(calendar, day).moons[0].phase === "full");
      const asked = [
        calendar,
        from,
        { kind: "moon", moon: 1, phase: "full" },
        from,
        from + 899,
      ] as const;
      expect(occurrences(...asked)).toEqual(full);
      expect(countOccurrences(...asked)).toBe(full.length);
    }),
    { numRuns: 40, seed: 1 },
  );
});

test("resets that cannot be worked out are refused", () => {
  expect(() => withMoon({ resets: { every: 9999 } })).toThrow(/too many years/);
  expect(() => withMoon({ real: true, resets: { every: 4 } })).toThrow(/does not reset/);
});
