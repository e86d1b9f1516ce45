import { describe, expect, it } from "vitest";
import { groupField, listField } from "../../../rules/core/collections.ts";
import { fieldText, readField } from "../../../rules/core/field.ts";
import {
  choiceField,
  flagField,
  numberField,
  textField,
  wholeField,
} from "../../../rules/core/scalars.ts";
import { formatChance, formatNumber, withArticle } from "../../../rules/core/words.ts";
import { refusalOf } from "../../support/refusal.ts";

const label = "Test";
const percent = numberField({ label, min: -50, max: 5000, unit: "%" });
const people = wholeField({ label, min: 0, max: 1e7 });
const armour = choiceField({ label, options: [{ value: "chain-mail", label: "Mail" }] });
const names = listField(textField({ label, max: 20 }), { label, max: 3 });
const towns = listField(groupField({ people }, { label }), { label, max: 3 });

describe("fields", () => {
  it.each([
    ["+50 %", percent, 50],
    ["−2,5", percent, -2.5],
    ["1,234.5", percent, 1234.5],
    ["1,500", people, 1500],
    ["1.500.000", people, 1_500_000],
    ["Chain Mail", armour, "chain-mail"],
    ["MAIL", armour, "chain-mail"],
    ["Yes", flagField({ label }), true],
    ["Ann, Bo,", names, ["Ann", "Bo"]],
    ['["Ann, junior"]', names, ["Ann, junior"]],
    ["[sic] Ann", names, ["[sic] Ann"]],
  ])("read %s", (typed, field, value) => {
    expect(readField(field, typed)).toEqual(value);
    expect(readField(field, fieldText(field, value))).toEqual(value);
  });

  it.each([
    [
      "1,500",
      percent,
      '"1,500" is ambiguous: the comma could mark thousands or decimals. Write 1500 or 1.5.',
    ],
    ["0x10", people, '"0x10" will not do. Give a whole number from 0 to 10,000,000.'],
    [" ", people, '" " will not do. Give a whole number from 0 to 10,000,000.'],
    [true, people, '"true" will not do. Give a whole number from 0 to 10,000,000.'],
    [
      "a,b,c,d",
      names,
      "The list has 4 items. Give a list of 0 to 3, each text of 1 to 20 characters.",
    ],
    [
      [{ people: 1 }, { peple: 1 }],
      towns,
      '1.peple: There is no input "peple". Did you mean "people"?',
    ],
  ])("refuse %j", (given, field, message) => {
    expect(refusalOf(() => readField(field, given)).message).toBe(message);
  });
});

describe("words", () => {
  it("round numbers without hiding a small one", () => {
    expect([-1234.567, 0.004, 1e6, 2].map(formatNumber)).toEqual([
      "−1,234.57",
      "0.004",
      "1,000,000",
      "2",
    ]);
  });

  it("never call a chance certain unless it is", () => {
    expect([0, 1e-7, 0.391, 0.99999, 1].map(formatChance)).toEqual([
      "0%",
      "under 0.1%",
      "39.1%",
      "over 99.9%",
      "100%",
    ]);
  });
});

it("a noun gets the article that suits it", () => {
  expect(["tome", "oath"].map(withArticle)).toEqual(["a tome", "an oath"]);
});
