import type { Given } from "../rules/core/inputs.ts";
import { tableLimits } from "../rules/dice/limits.ts";
import { ars5Inputs } from "./ars5-inputs.ts";
import { dearestCalendar } from "./dearest-calendar.ts";
import { between, many, oneOf, word } from "./fresh.ts";
import { calendarFiles } from "./fresh-files.ts";

export interface RuleInputs {
  /** True if the answer is a formula, with no search and no distribution to work out. */
  readonly closed?: boolean;
  /** Its target as a multiple of the floor, where that is not the common one. */
  readonly atMost?: number;
  usual(): Given;
  /** Other kinds of request, each with its target as a multiple of the floor. */
  readonly cases?: Readonly<Record<string, readonly [atMost: number, given: () => Given]>>;
  /** The most work that the limits allow. Left out where every input costs the same. */
  dearest?(): Given;
}

const reader = (): Given => ({ pow: between(8, 18), edu: between(8, 21), int: between(8, 18) });

const tome = (): Given => ({
  length: between(1, 64),
  condition: oneOf(-20, 0, 20, 50, 100),
  madness: between(-2, 12),
  difficulty: between(0, 15),
});

const statBlock = (): string => `${word()} ${word()}
Latin, by ${word()}
• Sanity Loss: ${between(1, 2)}D${oneOf(4, 6, 8, 10)}
• Cthulhu Mythos: +${between(1, 5)}/+${between(2, 12)} percentiles
• Mythos Rating: ${between(6, 54)}
• Study: ${between(2, 70)} weeks
• Spells: ${many(2, word).join(", ")}`;

const hugeDice = (): string => `${between(98, 100)}d100-${between(4000, 5000)}`;

/** What people type, across the notation. */
export const usualNotation: readonly (() => string)[] = [
  () => `${between(2, 3)}d6*${oneOf(5, 10)}`,
  () => `(${between(1, 3)}d8+${between(1, 6)})*2`,
  () => `floor(${between(2, 8)}d6/2)`,
  () => `4d6${oneOf("kh3", "dl1", "k3")}+${between(0, 3)}`,
  () => `2d20${oneOf("kh1", "kl1")}+${between(0, 9)}`,
  () => `{1d${oneOf(4, 8, 10)}!,1d6!}kh1`,
  () => `${oneOf("min", "max")}(1d${oneOf(8, 12)},2d6)`,
  () => `${between(1, 3)}d${oneOf(6, 10)}${oneOf("!", "!!")}`,
  () => `${between(2, 4)}d6${oneOf("r=1", "ro=1", "ro<3")}`,
  () => `${between(3, 12)}d10>=${between(6, 8)}`,
  () => `4dF+${between(0, 4)}`,
  // rpg-dice-roller does not read these.
  () => oneOf("d66", "1d100b1", "1d100p2", "stress"),
];

function table(rows: number, words: number): string {
  const row = (at: number): string =>
    `${at + 1}. ${oneOf("A", "The", "2d6")} ${many(words, word).join(" ")}`;
  return `${word()} (d${rows})\n${many(rows, row).join("\n")}`;
}

function party(readers: number, tomes: number, languages: number): Given {
  const names = many(languages, word);
  return {
    readers: many(readers, () => ({
      name: word(),
      languages: names.map((name) => `${name} ${between(10, 90)}`).join(","),
      ...reader(),
    })),
    tomes: many(tomes, () => ({
      name: word(),
      language: names.at(-1),
      mythos: between(0, 12),
      ...tome(),
    })),
  };
}

const date = (): string => `${between(1, 3000)}-${between(1, 10)}-${between(1, 28)}`;
const preset = (): string => oneOf("sajavedra", "gregorian");
const yearOfWeather = (year: number): Given => ({
  calendar: "gregorian",
  date: `${year}-1-1`,
  days: 365,
  climate: oneOf("temperate", "monsoon", "subarctic"),
  world: word(),
});
const place = (): Given => ({
  latitude: between(-700, 700) / 10,
  longitude: between(-1800, 1800) / 10,
});
const earthDay = (): Given => ({
  calendar: "gregorian",
  date: `${between(1700, 2200)}-${between(1, 12)}-${between(1, 28)}`,
  ...place(),
});
const eclipsingCalendar = (): Given => {
  const calendar = dearestCalendar();
  return {
    ...calendar,
    moons: calendar.moons?.map((moon) => ({ ...moon, eclipses: { every: 1 } })),
  };
};
const book = (): string => `${between(2, 6)}/${between(8, 12)}`;
const level = (): number => between(1, 12);
const ability = (): number => between(6, 18);
const thinBooks = (): string =>
  many(200, (at) => `${Math.floor(at * 1.5)}/${Math.floor(at * 1.5) + 2}`).join(",");
const sentences = (count: number): string[] =>
  many(count, () => many(30, word).join(" ").slice(0, 290));
const trip = (): Given => ({
  stay: `${between(1, 20)} ${oneOf("hours", "days", "weeks")}`,
  within: "1 month",
});

/** Fresh inputs for the rules. One that is not listed is timed on its example. */
export const ruleInputs: Readonly<Record<string, RuleInputs>> = {
  "dice/odds": {
    usual: () => ({ dice: `${between(1, 4)}d${oneOf(4, 6, 8, 10, 20)}+${between(0, 9)}` }),
    cases: {
      "the rest of the notation": [5, () => ({ dice: oneOf(...usualNotation)() })],
      ...Object.fromEntries(
        ["20d20kh10", "10d10!!kh5", "100d6"].map((dice) => [
          dice,
          [30, () => ({ dice: `${dice}+${between(1, 999)}` })],
        ]),
      ),
    },
    dearest: () => ({ dice: hugeDice(), compare: hugeDice() }),
  },
  "dice/table": {
    usual: () => ({ table: table(oneOf(6, 8, 12), 4) }),
    cases: { "100 rows of 180 characters": [30, () => ({ table: table(100, 30) })] },
    dearest: () => ({ table: table(tableLimits.rows - 1, 6) }),
  },
  "tomes/reading-time": { closed: true, usual: () => ({ ...tome(), ...reader() }) },
  "tomes/printed": {
    closed: true,
    usual: () => ({
      initial: between(0, 5),
      full: between(2, 12),
      rating: between(6, 54),
      weeks: between(1, 70),
      mythos: between(0, 40),
      studies: between(0, 3),
    }),
    cases: { "a pasted block": [5, () => ({ tome: statBlock() })] },
    dearest: () => ({ tome: many(40, statBlock).join("\n\n") }),
  },
  "tomes/party": { usual: () => party(4, 6, 2), dearest: () => party(20, 50, 30) },
  "tomes/design": {
    usual: () => ({ hours: between(2, 200), ...reader() }),
    dearest: () => ({
      hours: oneOf(4, 8, 16, 32),
      pow: 24,
      edu: 24,
      int: 24,
      difficultyAid: 9,
      count: 20,
    }),
  },
  "tomes/sessions": {
    closed: true,
    usual: () => ({
      hours: between(4, 99),
      mythos: between(1, 6),
      language: between(40, 90),
      sanity: "2d6",
    }),
    dearest: () => ({
      hours: between(4, 99),
      mythos: 50,
      language: 1,
      sanity: `${hugeDice()}/${hugeDice()}`,
      within: 1e6,
    }),
  },
  "tomes/spell": {
    closed: true,
    usual: () => ({ sanity: `1d${between(2, 10)}`, int: between(8, 18), within: between(20, 200) }),
    dearest: () => ({ sanity: `${hugeDice()}/${hugeDice()}`, int: 1 }),
  },
  ...ars5Inputs,
  "study/season": {
    closed: true,
    usual: () => ({ score: between(0, 12), books: book(), int: between(-1, 3) }),
    dearest: () => ({ score: between(0, 12), books: thinBooks() }),
  },
  "study/plan": {
    usual: () => ({
      score: between(0, 6),
      target: between(8, 20),
      books: `0/4,${book()},${book()},10/16,14/20`,
    }),
    dearest: () => ({
      score: 0,
      target: 300,
      int: 3,
      speak: 2,
      books: many(200, (at) => `${at}/${at === 199 ? 300 : at + 1}`),
    }),
  },
  "study/scribing": {
    closed: true,
    usual: () => ({ score: between(24, 36), book: book(), com: between(-1, 3) }),
    dearest: () => ({ score: 300, kind: "knowledge", book: "0/300", com: -10 }),
  },
  "study/glossing": {
    closed: true,
    usual: () => ({ score: between(12, 30), book: book(), com: between(-1, 3) }),
    dearest: () => ({ score: 300, book: "100/300", com: -10, botchDice: 20 }),
  },
  "study/incomprehensible": {
    usual: () => ({ book: book(), int: between(-1, 3), seasons: between(2, 6) }),
    dearest: () => ({ book: "0/100", int: -7, seasons: 100, botchDice: 0 }),
  },
  "calendar/date": {
    closed: true,
    usual: () => ({ calendar: preset(), date: date(), add: `${between(1, 20)} weeks` }),
    dearest: () => ({
      calendar: dearestCalendar(),
      date: "9999999-1-1",
      add: "-9999999 years 11 months",
    }),
  },
  "calendar/between": {
    closed: true,
    usual: () => ({ calendar: preset(), from: date(), to: date() }),
    dearest: () => ({ calendar: dearestCalendar(), from: "-9999999-1-1", to: "9999999-1-1" }),
  },
  "calendar/month": {
    usual: () => ({ calendar: preset(), year: between(1, 3000), month: between(1, 10) }),
    dearest: () => ({ calendar: dearestCalendar(), year: 9_999_999, month: 1 }),
  },
  "calendar/weather": {
    usual: () => ({ calendar: preset(), date: date(), world: word() }),
    cases: {
      "a year": [30, () => yearOfWeather(between(1900, 2000))],
      "the year 1,000,000": [30, () => yearOfWeather(between(1_000_000, 1_000_100))],
    },
    dearest: () => ({
      calendar: dearestCalendar(),
      date: "9999000-1-1",
      days: 500,
      world: word(),
    }),
  },
  "calendar/sky": {
    usual: earthDay,
    atMost: 10,
    cases: {
      "on the day of an eclipse": [
        75,
        () => ({
          ...earthDay(),
          date: "1925-1-24",
          latitude: between(300, 500) / 10,
          longitude: -74,
        }),
      ],
      "in year 1,000,000": [10, () => ({ ...earthDay(), date: `1000000-${between(1, 12)}-1` })],
    },
    dearest: () => ({ calendar: eclipsingCalendar(), date: "9999999-1-1", ...place() }),
  },
  "calendar/eclipses": {
    usual: earthDay,
    atMost: 30,
    cases: {
      "of twelve invented moons": [
        75,
        () => ({
          calendar: eclipsingCalendar(),
          date: "9999990-1-1",
          ...place(),
          atLeast: "total",
          count: 20,
        }),
      ],
    },
    dearest: () => ({ ...earthDay(), of: "moon", atLeast: "total", count: 20 }),
  },
  "calendar/rumours": {
    usual: () => ({
      table: many(8, () => many(6, word).join(" ")).join(","),
      count: between(2, 6),
    }),
    dearest: () => ({ table: sentences(200), count: 100, mode: "duplicates" }),
  },
  "calendar/import": {
    usual: () => ({ file: calendarFiles["Fantasy-Calendar"](between(3, 8)) }),
    dearest: () => ({ file: calendarFiles.Calendaria(400) }),
  },
  "skills/movement": {
    closed: true,
    usual: () => ({
      skill: oneOf("climb", "swim", "stalk"),
      level: level(),
      feet: between(20, 200),
      ability: ability(),
    }),
    dearest: () => ({ skill: "climb", level: 1, feet: 12_000, ability: 20, sprint: true }),
  },
  "skills/fall": {
    closed: true,
    usual: () => ({ level: between(1, 6), feet: between(10, 150), might: ability() }),
    dearest: () => ({ level: 100, feet: 1e6, might: 1 }),
  },
  "skills/drowning": {
    usual: () => ({ will: ability(), int: ability(), wis: ability(), cha: ability() }),
    dearest: () => ({ will: 20, int: 50, wis: 49, cha: 48, minutes: 240 }),
  },
  "skills/task": {
    closed: true,
    usual: () => ({
      skill: oneOf("tinkering", "procurement"),
      level: level(),
      ability: ability(),
      halvings: between(0, 2),
    }),
    dearest: () => ({ skill: "procurement", level: 1, ability: 50, halvings: 12 }),
  },
  "skills/trail": {
    closed: true,
    usual: () => ({ size: between(1, 8), age: `${between(1, 9)} days` }),
  },
  "skills/hirelings": { closed: true, usual: () => ({ population: between(50, 3000) }) },
  "skills/vendor": {
    closed: true,
    usual: () => ({ cost: between(1, 5000), target: between(5, 18) }),
  },
  "characters/class": {
    closed: true,
    usual: () => ({ roles: oneOf("spy", "warrior,spy", "mystic,warrior"), level: level() }),
  },
  "characters/crafting": {
    usual: () => ({
      level: between(6, 12),
      alignment: "lawful",
      picks: many(2, () => many(3, word).join("/")).join(","),
    }),
    dearest: () => ({
      level: 100,
      alignment: "lawful",
      picks: many(33, () => many(3, word).join("/")),
    }),
  },
  "otherworlds/faerie": {
    usual: trip,
    dearest: () => ({ stay: "1 s", within: "1 s", ripVanWinkle: true }),
  },
  "otherworlds/muspel": {
    usual: trip,
    dearest: () => ({ stay: "1 s", within: "1 s" }),
  },
  "otherworlds/absence": {
    closed: true,
    usual: () => ({ away: `${between(2, 40)} months`, travellers: many(3, word).join(",") }),
    dearest: () => ({
      away: "900000 years",
      travellers: many(20, (at) => word() + at),
      worldTable: sentences(200),
      personalTable: sentences(200),
    }),
  },
  "truths/feature": {
    closed: true,
    usual: () => ({ motes: between(0, 20), themed: oneOf(true, false) }),
  },
  "truths/upgrade": {
    closed: true,
    usual: () => ({ motes: between(5, 20), cost: between(1, 5), grant: between(0, 3) }),
  },
};
