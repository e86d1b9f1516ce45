import { describe, expect, it } from "vitest";
import { citiesIn } from "../../../rules/almanac/cities.ts";
import { climateField } from "../../../rules/almanac/climate.ts";
import { placeFields } from "../../../rules/almanac/place.ts";
import { fieldText, readField } from "../../../rules/core/field.ts";

describe("a place's fields", () => {
  it.each([
    ["latitude", "40.7 N", 40.7],
    ["latitude", "33,9°S", -33.9],
    ["latitude", "S 12", -12],
    ["latitude", "−33.865", -33.865],
    ["latitude", "40° 42′ 36″ north", 40.71],
    ["latitude", "0 S", 0],
    ["longitude", "74°W", -74],
    ["longitude", "0°7'30\"W", -0.125],
    ["longitude", "151.2e", 151.2],
    ["longitude", 1e-7, 1e-7],
    ["utcOffset", "-5", -5],
    ["utcOffset", "+5:30", 5.5],
    ["utcOffset", " 5:45", 5.75],
    ["utcOffset", "UTC−03:30", -3.5],
    ["utcOffset", "-0:30", -0.5],
    ["utcOffset", "+0930", 9.5],
    ["utcOffset", "GMT", 0],
  ] as const)("reads %s %s", (name, typed, value) => {
    const field = placeFields[name];
    expect(readField(field, typed)).toBe(value);
    expect(readField(field, fieldText(field, value))).toBe(value);
  });

  it.each([
    ["latitude", "91"],
    ["latitude", "74 W"],
    ["latitude", "N"],
    ["latitude", "40 75"],
    ["latitude", "40.7 74.0"],
    ["longitude", "-74 W"],
    ["utcOffset", "EST"],
    ["utcOffset", "-300"],
  ] as const)("refuses %s %s", (name, typed) => {
    expect(() => readField(placeFields[name], typed)).toThrow(/will not do.*such as/);
  });
});

describe("a climate", () => {
  const all = (value: number) => Array(12).fill(value);
  const normals = { high: all(20), low: all(10), wetDays: all(8), precipitation: all(60) };

  it("is a preset by id or name, or normals as values or text", () => {
    expect(readField(climateField, "Hot desert")).toBe("desert");
    expect(readField(climateField, fieldText(climateField, normals))).toEqual(normals);
    expect(readField(climateField, { ...normals, low: all(10).join("\t") })).toEqual(normals);
  });

  it.each([
    [{ high: [20] }, /^high: The list has 1 item/],
    [{ low: all(21) }, /^low.0: Month 1 has its low above its high/],
    [{ wetDays: all(0) }, /60 mm and 0 wet days/],
    [{ precipitation: all(0) }, /8 wet days and 0 mm/],
    [{ wetDays: all(32) }, /^wetDays.0/],
    [{ wet: all(1) }, /Did you mean "wetDays"/],
  ])("refuses senseless normals: %#", (change, message) => {
    expect(() => readField(climateField, { ...normals, ...change })).toThrow(message);
  });
});

// From the IANA time zone database, for January.
it.each([
  ["Paris", 0, 1],
  ["Buenos Aires", -4, -3],
  ["Constantinople (Istanbul)", 2, 3],
  ["Moscow", 2, 3],
  ["Nairobi", 2.5, 3],
  ["Singapore", 7, 8],
  ["New York", -5, -5],
])("%s keeps the clock of its year", (name, then, now) => {
  const offsetIn = (year) => citiesIn(year).find((city) => city.name === name).utcOffset;
  expect([1925, 2025].map(offsetIn)).toEqual([then, now]);
});
