import {
  type CalendarDefinition,
  calendarLimits,
  cycleUnits,
} from "../../../rules/calendar/definition.ts";

/** A definition, or a part of one, while it is edited and so perhaps unfit for use. */
export type Draft = Readonly<Record<string, unknown>>;

interface Described {
  readonly key: string;
  readonly label: string;
  readonly hint?: string;
  /** What a blank stands for. */
  readonly blank?: string;
  /** Folded away under "More". */
  readonly more?: boolean;
  shown?(part: Draft): boolean;
}

export interface ListSetting extends Described {
  readonly kind: "list";
  /** What one item is called. */
  readonly item: string;
  readonly max: number;
  readonly settings: readonly Setting[];
  /** Shown last to first. */
  readonly reversed?: boolean;
  fresh(items: readonly Draft[], definition: CalendarDefinition): Draft;
}

export interface GroupSetting extends Described {
  readonly kind: "group";
  readonly settings: readonly Setting[];
  /** What ticking its box starts with. */
  fresh(definition: CalendarDefinition): Draft;
}

export interface PlainSetting extends Described {
  readonly kind:
    | "text"
    | "number"
    | "flag"
    | "names"
    | "colour"
    | "month"
    | "weekday"
    | "dayNumber"
    | "choice";
  readonly options?: readonly (readonly [string, string])[];
}

export type Setting = PlainSetting | ListSetting | GroupSetting;

const name: Setting = { kind: "text", key: "name", label: "Name" };
const month: Setting = { kind: "month", key: "month", label: "Month" };
const day: Setting = { kind: "number", key: "day", label: "Day" };
const year: Setting = { kind: "number", key: "year", label: "Year" };
const colour: Setting = { kind: "colour", key: "colour", label: "Colour" };
const festival: Setting = { kind: "flag", key: "festival", label: "Outside the week" };

const yearFormat: Setting = {
  kind: "text",
  key: "yearFormat",
  label: "Years are written",
  blank: "{year}",
  hint: "Such as {year} AC. Also {eraYear}, {eraYearNth}, {absYear} and {era}.",
};

function date(key: string, label: string): GroupSetting {
  const fresh = ({ start }: CalendarDefinition): Draft => ({ year: 1, month: 1, day: 1, ...start });
  return { kind: "group", key, label, settings: [day, month, year], fresh };
}

const leap: ListSetting = {
  kind: "list",
  key: "leap",
  label: "Only in some years",
  item: "leap rule",
  hint: "A later rule overrules an earlier one: every 4, skip every 100, every 400.",
  max: calendarLimits.leapTerms,
  reversed: true,
  settings: [
    { kind: "number", key: "every", label: "Every (years)" },
    { kind: "number", key: "offset", label: "Counted from", blank: "0" },
    { kind: "flag", key: "skip", label: "Skip these" },
  ],
  fresh: ({ length }) => (length === 1 ? { every: 100, skip: true } : { every: length ? 400 : 4 }),
};

const UNIT_LABELS = [
  "Year",
  "Year of the era",
  "Month",
  "Month of the year",
  "Day",
  "Day of the month",
  "Day of the year",
];

/** Told by the month, which cannot be left blank as a length can. */
export function periodic(season: Draft): boolean {
  return !("month" in season);
}

export const basics: readonly Setting[] = [name, date("start", "Play starts on a set date")];

export interface Section {
  readonly title: string;
  readonly settings: readonly Setting[];
}

function listSection(
  title: string,
  list: Omit<ListSetting, "kind" | "label">,
  ...others: Setting[]
): Section {
  return { title, settings: [{ kind: "list", label: "", ...list }, ...others] };
}

export const sections: readonly Section[] = [
  listSection("Months", {
    key: "months",
    item: "month",
    max: calendarLimits.months,
    settings: [
      name,
      { kind: "number", key: "days", label: "Days" },
      { ...festival, more: true },
      { ...leap, more: true },
      { kind: "names", key: "weekdays", label: "A week of its own", more: true },
      { kind: "number", key: "firstWeekday", label: "Opens on weekday", more: true },
      { kind: "number", key: "firstNumber", label: "First day's number", blank: "1", more: true },
    ],
    fresh: (months) => ({ name: `Month ${months.length + 1}`, days: months.at(-1)?.days ?? 30 }),
  }),
  {
    title: "The week",
    settings: [
      { kind: "names", key: "weekdays", label: "Weekdays" },
      { kind: "flag", key: "weekRestarts", label: "Every month opens on the first weekday" },
      {
        kind: "weekday",
        key: "firstWeekday",
        label: "Year 1 opens on",
        shown: (all) => !all.weekRestarts,
      },
    ],
  },
  listSection("Leap days and festivals", {
    key: "extraDays",
    item: "extra day",
    max: calendarLimits.extraDays,
    settings: [
      name,
      month,
      { kind: "number", key: "after", label: "After day", blank: "last" },
      festival,
      leap,
      { kind: "flag", key: "unnumbered", label: "Has no number", more: true },
      { kind: "number", key: "days", label: "Days added", blank: "1", more: true },
      {
        kind: "group",
        key: "addsWeekday",
        label: "Adds a weekday to that month",
        more: true,
        settings: [name, { kind: "number", key: "after", label: "After weekday" }],
        fresh: ({ weekdays }) => ({ name: "Leapday", after: weekdays?.length }),
      },
    ],
    fresh: (_, { months }) => ({ name: "Festival", month: months?.length, festival: true }),
  }),
  listSection(
    "Seasons",
    {
      key: "seasons",
      item: "season",
      max: calendarLimits.seasons,
      settings: [
        name,
        colour,
        { ...month, label: "Starts in", shown: (season) => !periodic(season) },
        { ...day, shown: (season) => !periodic(season) },
        { kind: "number", key: "days", label: "Days", shown: periodic },
      ],
      fresh: (seasons) => ({
        name: `Season ${seasons.length + 1}`,
        ...(seasons.some(periodic) ? { days: 90 } : { month: 1, day: 1 }),
      }),
    },
    {
      kind: "dayNumber",
      key: "seasonOffset",
      label: "The first season begins on",
      shown: ({ seasons }) => Array.isArray(seasons) && seasons.some(periodic),
    },
  ),
  listSection("Moons", {
    key: "moons",
    item: "moon",
    max: calendarLimits.moons,
    settings: [
      name,
      { kind: "number", key: "cycle", label: "Cycle (days)" },
      colour,
      { kind: "dayNumber", key: "newMoon", label: "It is new on" },
      { kind: "flag", key: "real", label: "Runs early and late like Earth's", more: true },
    ],
    fresh: (moons) => ({ name: moons.length ? `Moon ${moons.length + 1}` : "Moon", cycle: 28 }),
  }),
  {
    title: "Signs",
    settings: [
      {
        kind: "group",
        key: "signs",
        label: "Signs rule the years",
        fresh: () => ({ names: ["Heron", "Wolf", "Serpent"], years: 10 }),
        settings: [
          { kind: "names", key: "names", label: "Signs, in order" },
          { kind: "number", key: "years", label: "Years each" },
          { kind: "number", key: "firstYear", label: "First began in", blank: "1" },
          { kind: "number", key: "waitFrom", label: "Wait for portents from", blank: "never" },
          {
            kind: "list",
            key: "portents",
            label: "Portents",
            item: "portent",
            hint: "The next sign starts at the new year after each.",
            max: calendarLimits.portents,
            settings: [year, { kind: "text", key: "mood", label: "Mood" }],
            shown: (signs) => signs.waitFrom !== undefined || signs.portents !== undefined,
            fresh: (portents, { start, signs }) => ({
              year: portents.length
                ? Number(portents.at(-1)?.year) + 10
                : Math.max(start?.year ?? 1, signs?.waitFrom ?? 1),
            }),
          },
        ],
      },
    ],
  },
  listSection("Cycles", {
    key: "cycles",
    item: "cycle",
    hint: "Names that come round in turn, such as an animal for each year.",
    max: calendarLimits.cycles,
    settings: [
      name,
      {
        kind: "choice",
        key: "unit",
        label: "Turns with the",
        options: cycleUnits.map((unit, at) => [unit, UNIT_LABELS[at] as string]),
      },
      { kind: "names", key: "names", label: "Names, in order" },
      { kind: "number", key: "length", label: "Each lasts", blank: "1", more: true },
      { kind: "number", key: "offset", label: "Shifted by", blank: "0", more: true },
    ],
    fresh: () => ({ name: "Element", names: ["Wood", "Fire", "Earth", "Metal", "Water"] }),
  }),
  listSection(
    "Years and eras",
    {
      key: "eras",
      item: "era",
      max: calendarLimits.eras,
      settings: [
        name,
        date("start", "Has a start"),
        { ...yearFormat, more: true },
        { ...date("end", "Has an end"), more: true },
        { kind: "flag", key: "endsYear", label: "Its start cuts that year short", more: true },
      ],
      fresh: (eras) => ({
        name: `Era ${eras.length + 1}`,
        start: {
          year: ((eras.at(-1)?.start as { year?: number })?.year ?? -99) + 100,
          month: 1,
          day: 1,
        },
      }),
    },
    { kind: "flag", key: "yearZero", label: "There is a year 0" },
    yearFormat,
  ),
];
