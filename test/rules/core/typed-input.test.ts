import { describe, expect, it } from "vitest";
import { calendarOf } from "../../../rules/calendar/calendar.ts";
import date from "../../../rules/calendar/date.ts";
import { dateOf } from "../../../rules/calendar/dates.ts";
import { presets } from "../../../rules/calendar/presets.ts";
import { readDate } from "../../../rules/calendar/reading.ts";
import { inputTexts, nearestName } from "../../../rules/core/inputs.ts";
import { answer, roll } from "../../../rules/core/rule.ts";
import odds from "../../../rules/dice/odds.ts";
import { readFace } from "../../../rules/dice/roller.ts";
import muspel from "../../../rules/otherworlds/muspel.ts";
import vendor from "../../../rules/skills/vendor.ts";
import season from "../../../rules/study/season.ts";
import sessions from "../../../rules/tomes/sessions.ts";
import spell from "../../../rules/tomes/spell.ts";
import { refusalOf } from "../../support/refusal.ts";

describe("dates", () => {
  const read = (typed, choice = "gregorian") => {
    const calendar = calendarOf(choice);
    const { year, month, day } = dateOf(calendar, readDate(calendar, typed));
    return [year, month, day];
  };

  it.each([
    "01/14/1926",
    "14.01.1926",
    "14. 1. 1926",
    "14-01-1926",
    "1926.01.14",
    "January 14th, 1926 AD",
    "14 January A.D. 1926",
    "Thursday, 14 January 1926 CE",
  ])("read %s", (typed) => expect(read(typed)).toEqual([1926, 1, 14]));

  it("count BC back from year 1, with or without a year 0", () => {
    expect(read("15 March 44 BC")).toEqual([-43, 3, 15]);
    expect(read("15 March 44 B.C.E.", { ...presets.gregorian, yearZero: false })[0]).toBe(-44);
  });

  it("are refused if day and month could be either", () => {
    expect(refusalOf(() => read("01/02/1926")).fix).toContain("1926-2-1 or 1926-1-2");
    expect(read("02/02/1926")).toEqual([1926, 2, 2]);
    expect(read("11/3/112", "sajavedra")).toEqual([112, 3, 11]);
    expect(refusalOf(() => read("02/30/1926")).message).toContain("28");
  });
});

describe("thrown dice", () => {
  const faces = (dice, typed) =>
    roll(odds, { dice, faces: typed, seed: "a" }).rolls.map(({ face }) => face);

  it("are separated by spaces too", () => {
    expect(faces("2d20", "18 12")).toEqual([18, 12]);
    expect(faces("2d1000", "5 347")).toEqual([5, 347]);
    expect(faces("d1000", "000")).toEqual([1000]);
  });

  it.each(["21", "0", "-3", "2.5", "abc", "9999999999999"])("refuse %s on a d20", (typed) => {
    expect(refusalOf(() => faces("d20", typed))).toMatchObject({
      field: "faces",
      fix: "Give a face from 1 to 20.",
    });
  });

  it("are read one at a time for a known die", () => {
    expect([readFace(" 00 ", 100), readFace("1,000", 1000), readFace(4, 6)]).toEqual([
      100, 1000, 4,
    ]);
    expect(refusalOf(() => readFace("5 347", 10_000)).message).toBe(
      'A d10000 has no "5 347". Give a face from 1 to 10,000.',
    );
  });
});

describe("numbers and lists", () => {
  it("take a Mythos bonus as books print it", () => {
    expect(answer(sessions, { ...sessions.example, mythos: "+4%" }).input.mythos).toBe(4);
  });

  it.each([
    ["1,000", 1000],
    ["1.000", 1000],
    ["2,50", 2.5],
    [1.125, 1.125],
  ])("take the price %s, and write it so that it reads back", (cost, value) => {
    const { input } = answer(vendor, { cost, target: 11 });
    expect(input.cost).toBe(value);
    expect(answer(vendor, inputTexts(vendor.inputs, input)).input.cost).toBe(value);
  });

  it.each(["3/7 + 6/12", "3/7 6/12", "3 / 7 and 6 / 12"])("take the books %s", (books) => {
    expect(answer(season, { score: 4, books }).input.books).toEqual(["3/7", "6/12"]);
  });
});

describe("a suggested name", () => {
  it("is near, or absent", () => {
    const names = ["madness", "pow", "stay"];
    expect(["madnes", "mad", "POW", "face", "x"].map((name) => nearestName(name, names))).toEqual([
      "madness",
      "madness",
      "pow",
      undefined,
      undefined,
    ]);
    expect(refusalOf(() => answer(spell, { length: 4 })).fix).toMatch(/^Leave it out, .*sanity/);
    expect(refusalOf(() => answer(date, { date: "1 Zzyzx 112" })).fix).toContain("such as");
  });

  it("can be a roll's own", () => {
    expect(refusalOf(() => roll(muspel, { face: 18 })).fix).toBe('Did you mean "faces"?');
    expect(refusalOf(() => answer(muspel, { sead: "a" })).fix).toBe('Did you mean "seed"?');
  });
});
