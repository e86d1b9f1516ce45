import type { CalendarDefinition } from "./definition.ts";

export const presetIds = ["sajavedra", "gregorian"] as const;

export type PresetId = (typeof presetIds)[number];

const GREGORIAN_DAYS = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];

export const presets: Readonly<Record<PresetId, CalendarDefinition>> = {
  // The post gives ten equal months, Meqasay, two seasons and the signs. The rest is ours.
  sajavedra: {
    name: "Sajavedra",
    months: "Meqasay Bos Meaq Phalqun Chaet Vesaq Jays Asath Srap Qadeq"
      .split(" ")
      .map((name) => ({ name, days: 35 })),
    weekdays: "Atit Chan Angqear Put Prohoas Soq Sao".split(" "),
    seasons: [
      { name: "Wet", month: 5, day: 1, colour: "#4f9a5b" },
      { name: "Dry", month: 10, day: 1, colour: "#d9a521" },
    ],
    signs: {
      names: "Rat Ox Tiger Rabbit Dragon Snake Horse Goat Monkey Rooster Dog Pig".split(" "),
      years: 10,
      waitFrom: 101,
    },
    start: { year: 112, month: 1, day: 1 },
  },
  gregorian: {
    name: "Gregorian",
    months: "January February March April May June July August September October November December"
      .split(" ")
      .map((name, index) => ({ name, days: GREGORIAN_DAYS[index] as number })),
    weekdays: "Monday Tuesday Wednesday Thursday Friday Saturday Sunday".split(" "),
    yearZero: true,
    extraDays: [{ month: 2, leap: [{ every: 400 }, { every: 100, skip: true }, { every: 4 }] }],
    seasons: [
      { name: "Spring", month: 3, day: 1, colour: "#4f9a5b" },
      { name: "Summer", month: 6, day: 1, colour: "#d9a521" },
      { name: "Autumn", month: 9, day: 1, colour: "#c2562f" },
      { name: "Winter", month: 12, day: 1, colour: "#4f86b8" },
    ],
    // The mean new moon of 6 January 2000, in Greenwich time.
    moons: [{ name: "Moon", cycle: 29.530588861, newMoon: 730_124.097, real: true }],
    start: { year: 1925, month: 1, day: 1 },
  },
};
