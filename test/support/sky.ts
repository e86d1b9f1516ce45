import * as fc from "fast-check";
import { expect } from "vitest";

/** The Gregorian day number of 1 January 2000. */
export const JANUARY_2000 = 730_119;

const months = Array.from({ length: 12 }, (_, index) => ({ name: `M${index + 1}`, days: 30 }));

/** An invented world of 360 days. */
export const world = (parts) => ({ name: "World", months, weekdays: ["Day"], ...parts });

export const places = (farthest) =>
  fc.record({
    latitude: fc.integer({ min: -10 * farthest, max: 10 * farthest }).map((tenths) => tenths / 10),
    longitude: fc.integer({ min: -180, max: 180 }),
    utcOffset: fc.integer({ min: -48, max: 56 }).map((quarters) => quarters / 4),
  });

const minutes = (time) => 60 * time.slice(0, 2) + 1 * time.slice(3);

/** Each time is within a minute of the known one, or both are null. */
export function expectNear(found, known) {
  for (const [name, time] of Object.entries(known)) {
    const apart = time && found[name] ? Math.abs(minutes(time) - minutes(found[name])) : Number.NaN;
    if (!(apart <= 1 || apart === 1439)) expect(found[name], name).toBe(time);
  }
}
