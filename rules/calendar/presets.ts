import type { CalendarDefinition, ExtraDay, Feast, MonthDefinition, Season } from "./definition.ts";

// Every calendar embed carries this file, so lists are written as text, which is smaller.
// docs/calendars.md says which choices are ours, where a setting is silent.

export const presetIds = [
  "sajavedra",
  "gregorian",
  "julian",
  "harptos",
  "greyhawk",
  "eberron",
  "golarion",
  "exandria",
  "dark-sun",
  "warhammer",
  "traveller",
] as const;

export type PresetId = (typeof presetIds)[number];

const list = (names: string): string[] => names.split(", ");

/** The lengths repeat until the names run out. */
function months(names: string, ...days: number[]): MonthDefinition[] {
  return list(names).map((name, at) => ({ name, days: days[at % days.length] as number }));
}

/** `9-29 Michaelmas` is a month and a day. `12-26-28 Long Shadows` also has a last day. */
function dated(entries: string): Feast[] {
  return list(entries).map((entry) => {
    const [date = "", ...words] = entry.split(" ");
    const [month = 1, day = 1, last] = date.split("-").map(Number);
    return { name: words.join(" "), month, day, ...(last && { days: last - day + 1 }) };
  });
}

const HUES = ["#4f9a5b", "#d9a521", "#c2562f", "#4f86b8", "#8d62b0"];

function seasons(entries: string, hues = [0, 1, 2, 3]): Season[] {
  return dated(entries).map((season, at) => ({ ...season, colour: HUES[hues[at] as number] }));
}

/** A day that belongs to no week and has no number, at the end of a month. */
function festival(name: string, month: number): ExtraDay {
  return { name, month, festival: true, unnumbered: true };
}

function solstices(longestDay: string, shortestDay: string): CalendarDefinition["sun"] {
  const [longest, shortest] = dated(`${longestDay}, ${shortestDay}`).map(({ month, day }) => ({
    month,
    day,
  }));
  return { longestDay: longest, shortestDay: shortest };
}

const wizards = (title: string): CalendarDefinition["source"] => ({
  title,
  by: "Wizards of the Coast",
});

const EARTH_DAYS = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
const QUARTERS = seasons("3-1 Spring, 6-1 Summer, 9-1 Autumn, 12-1 Winter");
const FOURTH_YEARS = [{ every: 4 }];
const EARTH = {
  months: months(
    "January, February, March, April, May, June, July, August, September, October, November, December",
    ...EARTH_DAYS,
  ),
  weekdays: list("Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday"),
  seasons: QUARTERS,
};
const EBERRON_MONTHS = months(
  "Zarantyr, Olarune, Therendor, Eyre, Dravago, Nymm, Lharvion, Barrakas, Rhaan, Sypheros, Aryth, Vult",
  28,
);

/** A day of the year as Traveller writes it. */
export const threeDigits = (day: number): string => `${day}`.padStart(3, "0");

export const presets: Readonly<Record<PresetId, CalendarDefinition>> = {
  // The post gives ten equal months, Meqasay, two seasons and the signs. The rest is ours.
  sajavedra: {
    name: "Sajavedra",
    months: months("Meqasay, Bos, Meaq, Phalqun, Chaet, Vesaq, Jays, Asath, Srap, Qadeq", 35),
    weekdays: list("Atit, Chan, Angqear, Put, Prohoas, Soq, Sao"),
    seasons: seasons("5-1 Wet, 10-1 Dry"),
    signs: {
      names: list("Rat, Ox, Tiger, Rabbit, Dragon, Snake, Horse, Goat, Monkey, Rooster, Dog, Pig"),
      years: 10,
      waitFrom: 101,
    },
    start: { year: 112, month: 1, day: 1 },
  },
  gregorian: {
    name: "Gregorian",
    ...EARTH,
    yearZero: true,
    extraDays: [{ month: 2, leap: [{ every: 400 }, { every: 100, skip: true }, { every: 4 }] }],
    // The mean new moon of 6 January 2000, in Greenwich time.
    moons: [{ name: "Moon", cycle: 29.530588861, newMoon: 730_124.097, real: true }],
    start: { year: 1925, month: 1, day: 1 },
  },
  julian: {
    name: "Julian",
    source: { title: "the Mythic Europe of Ars Magica", by: "Atlas Games" },
    ...EARTH,
    firstWeekday: 6,
    extraDays: [{ month: 2, leap: FOURTH_YEARS }],
    feasts: dated(
      "1-6 Epiphany, 2-2 Candlemas, 3-25 Lady Day, 6-24 St John’s Day, 8-1 Lammas, 8-15 Assumption, 9-29 Michaelmas, 11-1 All Saints, 11-11 Martinmas, 12-25 Christmas",
    ),
    // The same new moon. Year 1 opens two days before the Gregorian year 1.
    moons: [{ name: "Moon", cycle: 29.530588861, newMoon: 730_126.097, real: true }],
    start: { year: 1220, month: 1, day: 1 },
  },
  harptos: {
    name: "Harptos",
    source: wizards("Forgotten Realms"),
    months: months(
      "Hammer, Alturiak, Ches, Tarsakh, Mirtul, Kythorn, Flamerule, Eleasis, Eleint, Marpenoth, Uktar, Nightal",
      30,
    ),
    weekdays: list("1st, 2nd, 3rd, 4th, 5th, 6th, 7th, 8th, 9th, 10th").map((nth) => `${nth} day`),
    yearZero: true,
    yearFormat: "{year} DR",
    extraDays: [
      festival("Midwinter", 1),
      festival("Greengrass", 4),
      festival("Midsummer", 7),
      { ...festival("Shieldmeet", 7), leap: FOURTH_YEARS },
      festival("Highharvestide", 9),
      festival("Feast of the Moon", 11),
    ],
    seasons: seasons("3-19 Spring, 6-20 Summer, 9-21 Autumn, 12-20 Winter"),
    sun: solstices("6-20", "12-20"),
    // Full at the midnight that opens 1372, and so every leap year.
    moons: [{ name: "Selûne", cycle: 30.4375, newMoon: 500_741.28125 }],
    start: { year: 1372, month: 1, day: 1 },
  },
  greyhawk: {
    name: "Greyhawk",
    source: wizards("World of Greyhawk"),
    months: months(
      "Needfest, Fireseek, Readying, Coldeven, Growfest, Planting, Flocktime, Wealsun, Richfest, Reaping, Goodmonth, Harvester, Brewfest, Patchwall, Ready’reat, Sunsebb",
      ...[7, 28, 28, 28],
    ).map((month) => (month.days > 7 ? month : { ...month, festival: true, keepsWeek: true })),
    weekdays: list("Starday, Sunday, Moonday, Godsday, Waterday, Earthday, Freeday"),
    yearFormat: "{year} CY",
    feasts: dated("1-4 Midwinter, 3-11 Great Moon’s Glory, 9-4 Midsummer, 11-11 Dark Night"),
    seasons: seasons(
      "3-1 Spring, 6-1 Low Summer, 10-1 High Summer, 14-1 Autumn, 16-1 Winter",
      [0, 1, 2, 4, 3],
    ),
    sun: solstices("9-4", "1-4"),
    // Celene is full in the middle of each festival, and Luna with her at Midsummer.
    moons: [
      { name: "Luna", cycle: 28, newMoon: 3 },
      { name: "Celene", cycle: 91, newMoon: 48.5, colour: "#7fe0da" },
    ],
    start: { year: 576, month: 2, day: 1 },
  },
  eberron: {
    name: "Eberron",
    source: wizards("Eberron"),
    months: EBERRON_MONTHS,
    weekdays: list("Sul, Mol, Zol, Wir, Zor, Far, Sar"),
    yearFormat: "{year} YK",
    feasts: dated(
      "2-9 Crystalfall, 2-20 Day of Mourning, 3-15 Sun’s Blessing, 5-26 Aureon’s Crown, 6-12 Brightblade, 7-23 Race of Eight Winds, 8-4 The Hunt, 8-25 Fathen’s Fall, 9-9 Boldrei’s Feast, 10-1 The Ascension, 10-18-19 Wildnight, 11-11 Thronehold, 12-26-28 Long Shadows",
    ),
    seasons: QUARTERS,
    sun: solstices("7-14", "1-14"),
    // From 4 weeks to 15. Each is full on the 14th of its own month in 998.
    moons: EBERRON_MONTHS.map(({ name }, at) => ({
      name,
      cycle: 28 + 7 * at,
      newMoon: 334_991 + 24.5 * at,
    })),
    start: { year: 998, month: 1, day: 1 },
  },
  golarion: {
    name: "Golarion",
    source: { title: "Pathfinder", by: "Paizo" },
    months: months(
      "Abadius, Calistril, Pharast, Gozran, Desnus, Sarenith, Erastus, Arodus, Rova, Lamashan, Neth, Kuthona",
      ...EARTH_DAYS,
    ),
    weekdays: list("Moonday, Toilday, Wealday, Oathday, Fireday, Starday, Sunday"),
    firstWeekday: 6,
    yearFormat: "{year} AR",
    extraDays: [{ name: "Leap Day", month: 2, leap: FOURTH_YEARS }],
    feasts: dated(
      "1-1 Foundation Day, 2-2 Merrymead, 3-5 Day of Bones, 4-15 Taxfest, 10-6 Ascendance Day, 11-23 Seven Veils, 12-11 Ascension Day, 12-31 Night of the Pale",
    ),
    seasons: QUARTERS,
    sun: solstices("6-21", "12-21"),
    moons: [{ name: "Somal", cycle: 29.5, newMoon: 1_725_469 }],
    start: { year: 4725, month: 1, day: 1 },
  },
  exandria: {
    name: "Exandria",
    source: { title: "Exandria", by: "Matthew Mercer and Critical Role" },
    months: months(
      "Horisal, Misuthar, Dualahei, Thunsheer, Unndilar, Brussendar, Sydenstar, Fessuran, Quen’pillar, Cuersaar, Duscar",
      ...[29, 30, 30, 31, 28, 31, 32, 29, 27, 29, 32],
    ),
    weekdays: list("Miresen, Grissen, Whelsen, Conthsen, Folsen, Yulisen, Da’leysen"),
    firstWeekday: 3,
    yearZero: true,
    yearFormat: "{year} PD",
    feasts: dated(
      "1-1 New Dawn, 1-27 Hillsgold, 2-7 Day of Challenging, 3-13 Renewal Festival, 3-20 Wild’s Grandeur, 4-11 Harvest’s Rise, 4-31 Merryfrond’s Day, 5-8 Deep Solace, 5-26 Zenith, 6-15 Artisan’s Faire, 6-20 Elvendawn, 7-7 Highsummer, 7-14 Morn of Largesse, 8-3 Harvest’s Close, 9-10 Hazel Festival, 9-22 Civilization’s Dawn, 10-13 Night of Ascension, 11-2 Barren Eve, 11-5 Embertide",
    ),
    seasons: seasons("3-13 Spring, 5-26 Summer, 8-3 Autumn, 11-2 Winter"),
    sun: solstices("5-26", "11-2"),
    moons: [
      { name: "Catha", cycle: 33 },
      { name: "Ruidus", cycle: 328, newMoon: 14, colour: "#ff9d8a" },
    ],
    start: { year: 835, month: 1, day: 1 },
  },
  "dark-sun": {
    name: "Dark Sun",
    source: wizards("Dark Sun"),
    months: months(
      "Scorch, Morrow, Rest, Gather, Cooling Sun, Breeze, Mist, Bloom, Haze, Soaring Sun, Hoard, Wind, Sorrow, Smolder, Highest Sun",
      ...[30, 30, 30, 30, 5],
    ).map((month) => (month.days > 5 ? month : { ...month, festival: true })),
    weekdays: list("1st, 2nd, 3rd, 4th, 5th, 6th").map((nth) => `${nth} day`),
    seasons: seasons("3-1 Sun Descending, 8-1 Sun Ascending, 13-1 High Sun", [4, 1, 2]),
    sun: { longestDay: { month: 1, day: 1 } },
    // They meet, full, as each year of Ral opens: every eleventh.
    moons: [
      { name: "Ral", cycle: 33, newMoon: 16.5, colour: "#9be3a5" },
      { name: "Guthay", cycle: 125, newMoon: 62.5, colour: "#ffc15e" },
    ],
    cycles: [
      {
        name: "Endlean cycle",
        names: list(
          "Ral, Friend, Desert, Priest, Wind, Dragon, Mountain, King, Silt, Enemy, Guthay",
        ).map((name) => `${name}’s`),
      },
      {
        name: "Seofean cycle",
        names: list("Fury, Contemplation, Vengeance, Slumber, Defiance, Reverence, Agitation"),
      },
    ],
    // Year 26 of the 190th King's Age, each of which has 77.
    eras: [
      {
        name: "Free Year",
        start: { year: 14_579, month: 1, day: 1 },
        yearFormat: "{era} {eraYear}",
      },
    ],
    start: { year: 14_579, month: 1, day: 1 },
  },
  warhammer: {
    name: "Warhammer’s Empire",
    source: { title: "Warhammer Fantasy Roleplay", by: "Games Workshop and Cubicle 7" },
    months: months(
      "Nachexen, Jahrdrung, Pflugzeit, Sigmarzeit, Sommerzeit, Vorgeheim, Nachgeheim, Erntezeit, Brauzeit, Kaldezeit, Ulriczeit, Vorhexen",
      ...[32, 33, 33, 33, 33, 33],
    ),
    weekdays: list(
      "Wellentag, Aubentag, Marktag, Backertag, Bezahltag, Konistag, Angestag, Festag",
    ),
    firstWeekday: 3,
    yearFormat: "{year} IC",
    extraDays: [
      { ...festival("Hexenstag", 1), after: 0 },
      festival("Mitterfruhl", 2),
      festival("Sonnstill", 5),
      festival("Geheimnistag", 6),
      festival("Mittherbst", 8),
      festival("Mondstille", 11),
    ],
    feasts: dated(
      "1-1 Year Blessing, 3-33 First Quaff, 4-18 Sigmar’s Feast, 5-10 Day of Folly, 6-33 Saga, 8-1-8 Pie Week",
    ),
    // Hexenstag is the first day of month 1, so its 18th is 17 Nachexen.
    seasons: seasons("1-18 Spring, 4-18 Summer, 7-17 Autumn, 10-18 Winter"),
    sun: solstices("5-34", "11-34"),
    // Both are full on Hexenstag and Geheimnistag. Morrslieb keeps no other rule.
    moons: [
      { name: "Mannslieb", cycle: 25, newMoon: 12.5 },
      { name: "Morrslieb", cycle: 40, newMoon: 20, colour: "#9be3a5" },
    ],
    start: { year: 2512, month: 1, day: 2 },
  },
  traveller: {
    name: "Traveller",
    source: { title: "Traveller", by: "Mongoose Publishing" },
    // The Imperium's months of four weeks have no names.
    months: Array.from({ length: 13 }, (_, at) => ({
      name: `Days ${threeDigits(at ? 28 * at + 2 : 1)}–${threeDigits(28 * at + 29)}`,
      days: 28,
      firstNumber: 28 * at + 2,
    })),
    weekdays: list("Wonday, Tuday, Thirday, Forday, Fiday, Sixday, Senday"),
    yearZero: true,
    ordinalDates: true,
    extraDays: [{ ...festival("Holiday", 1), after: 0 }],
    start: { year: 1105, month: 1, day: 1 },
  },
};
