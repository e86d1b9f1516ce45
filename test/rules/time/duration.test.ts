import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { fieldText, readField } from "../../../rules/core/field.ts";
import { durationField, parseDurationParts, parseHours } from "../../../rules/time/duration.ts";
import { formatHours, formatSpan } from "../../../rules/time/format.ts";
import { secondsIn } from "../../../rules/time/units.ts";
import { refusalOf } from "../../support/refusal.ts";

describe("reading a duration", () => {
  it.each([
    ["20.8", 20.8],
    ["10 minutes", 1 / 6],
    ["1h 30m", 1.5],
    ["1h30min", 1.5],
    ["1:30", 1.5],
    ["1h30", 1.5],
    ["An hour", 1],
    ["7 Weeks", 1176],
    ["1,5 h", 1.5],
    ["0,500 h", 0.5],
    ["1 500 h", 1500],
    ["1 day, 2 hrs and 3 turns", 26.5],
    ["600 rounds", 1],
    ["1 month", 730],
    ["2 millennia", 17_520_000],
    ["１６ｈ", 16],
  ])("%s is %d hours", (typed, hours) => expect(parseHours(typed)).toBe(hours));

  it.each([
    ["1,500 h", "is ambiguous"],
    ["1h 30", '"30" has no unit'],
    ["3 fortnights", '"fortnights" is not a unit'],
    ["2-3 days", "has no unit"],
    ["1.2.3 h", "is not a number"],
    ["soon", "is not a duration"],
  ])("%s is refused", (typed, cause) => {
    expect(refusalOf(() => parseHours(typed)).reason).toContain(cause);
  });

  it("takes a sign, another bare unit and a calendar's own week", () => {
    expect(parseDurationParts("−3", "day")).toEqual([{ count: -3, unit: "day" }]);
    expect(parseHours("1 week", { ...secondsIn, week: 10 * secondsIn.day })).toBe(240);
  });

  it("reads back exactly what a form shows", async () => {
    const field = durationField({ label: "Stay", min: 0, max: 1e9 });
    const hours = fc.oneof(
      fc.double({ min: 0, max: 1e9, noNaN: true }),
      fc.nat(1e6).map((minutes) => minutes / 60),
    );
    await fc.assert(
      fc.property(hours, (value) => {
        expect(readField(field, fieldText(field, value))).toBe(value);
      }),
      { numRuns: 1000 },
    );
  });
});

describe("writing a duration", () => {
  it.each([
    [20.8, "20 h 48 min"],
    [124.80000000000001, "124 h 48 min"],
    [1.9999, "2 h"],
    [48 / 3600, "48 s"],
    [1e-9, "under 1 s"],
    [1200, "1,200 h"],
  ])("%d hours of work are %s", (hours, text) => expect(formatHours(hours)).toBe(text));

  it.each([
    [23.52, "23 h 31 min"],
    [24, "1 day"],
    [75, "3 days 3 h"],
    [864, "5 weeks 1 day"],
    [8759.9, "1 year"],
    [13_140, "1 year 6 months"],
    [2_628_000, "300 years"],
  ])("%d hours that pass are %s", (hours, text) => expect(formatSpan(hours)).toBe(text));
});
