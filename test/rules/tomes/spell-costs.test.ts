import { expect, it } from "vitest";
import { readField } from "../../../rules/core/field.ts";
import { wholeTomeFields } from "../../../rules/tomes/campaign/fields.ts";

it.each([
  ["Ebb (1d6!)", [["Ebb", "1d6!"]]],
  [
    "Ebb (1/2D6kh1×2), Flow (1d4)",
    [
      ["Ebb", "1/2d6kh1*2"],
      ["Flow", "1d4"],
    ],
  ],
  [
    "Ebb (max(1d4, 2)), Flow ({1d4,1d6}kl1)",
    [
      ["Ebb", "{1d4,2}kh1"],
      ["Flow", "{1d4,1d6}kl1"],
    ],
  ],
  [
    "Ward (2nd form), Bind (old d6 book)",
    [
      ["Ward (2nd form)", "0"],
      ["Bind (old d6 book)", "0"],
    ],
  ],
])("the spells %s have their costs", (typed, spells) => {
  expect(
    readField(wholeTomeFields.spells, typed).map(({ name, sanity }) => [name, sanity]),
  ).toEqual(spells);
});
