import * as v from "valibot";
import {
  cycleUnits,
  type LeapRule,
  calendarLimits as limit,
} from "../../../rules/calendar/definition.ts";
import { groupField, listField } from "../../../rules/core/collections.ts";
import { type Field, type FieldOptions, type Fields, optional } from "../../../rules/core/field.ts";
import { type Given, readInputs } from "../../../rules/core/inputs.ts";
import { quote, Refusal } from "../../../rules/core/refusal.ts";
import {
  choiceField,
  flagField,
  numberField,
  textField,
  wholeField,
} from "../../../rules/core/scalars.ts";
import { draftValue } from "../../components/drafts.ts";

// A calendar's definition as a form. The names are the definition's, so that its refusals find them.

type AnyField = Field<unknown>;

const MAX_DAY = limit.year * limit.daysInYear;

function whole(label: string, min: number, max: number, help?: string): AnyField {
  return wholeField({ label, min, max, help });
}

function more(field: AnyField): AnyField {
  return { ...(field.default === undefined ? optional(field) : field), advanced: true };
}

function drawnBy(name: string, field: AnyField): AnyField {
  return { ...field, control: { kind: "custom", name } };
}

function names(label: string, max: number): AnyField {
  return drawnBy("names", listField(name, { label, min: 1, max }));
}

/** Reads these fields, and keeps as they are any settings that the form does not show. */
export function readKeeping(fields: Fields, given: Given): Given {
  const entries = Object.entries(given);
  const shown = entries.filter(([key]) => Object.hasOwn(fields, key));
  const hidden = entries.filter(([key]) => !Object.hasOwn(fields, key));
  return { ...Object.fromEntries(hidden), ...readInputs(fields, Object.fromEntries(shown)) };
}

function group(fields: Fields, options: FieldOptions<Given>): AnyField {
  return { ...groupField(fields, options), coerce: (given) => readKeeping(fields, given as Given) };
}

function rows(label: string, max: number, fields: Fields): AnyField {
  return optional(listField(group(fields, { label }), { label: `${label}s`, max }));
}

/** A group that counts as left out while its `key` parts are all blank. */
function optionalGroup(whole: AnyField, ...keys: string[]): AnyField {
  const isFilled = (given: Given): boolean => keys.some((key) => `${given[key] ?? ""}`.trim());
  return {
    ...optional(whole),
    schema: v.unknown(),
    coerce: (given) => (isFilled(given as Given) ? whole.coerce?.(given) : undefined),
  };
}

/** One of a list, by its place from 1. */
function placeIn(label: string, labels: readonly unknown[]): AnyField {
  const options = labels.map((each, at) => ({ value: at + 1, label: `${each ?? ""}` }));
  return { ...choiceField({ label, options, default: undefined }), coerce: Number };
}

const name = textField({ label: "Name", max: limit.nameLength });
const year = whole("Year", -limit.year, limit.year);
const colour = drawnBy("colour", optional(textField({ label: "Colour", max: 7 })));
const festival = flagField({ label: "Outside the week" });
const weekdays = names("Weekdays", limit.weekdays);

/** The number that the day shows. `10+1` is the first unnumbered day after the 10th. */
const day: AnyField = {
  ...whole("Day", 0, limit.daysInYear),
  schema: v.pipe(v.string(), v.regex(/^(0|-?[1-9]\d*)(\+[1-9]\d*)?$/)),
  expects: "a day's number, or 10+1 for an unnumbered day after the 10th",
  coerce: (given) => `${given}`.replace(/\s|\b0+(?=\d)/g, ""),
};

const yearFormat = optional(
  textField({
    label: "Years are written",
    placeholder: "{year}",
    help: "Such as {year} AC. Also {eraYear}, {eraYearNth}, {absYear} and {era}.",
    max: 120,
  }),
);

const LEAP_TERM = /^(skip |not )?(?:every )?(\d+)(?: from (-?\d+))?$/i;

/** Typed general rule first, which is the reverse of a definition's order. */
export const leapField: Field<LeapRule | undefined> = optional({
  label: "Only in some years",
  help: "Such as: every 4, skip 100, every 400. A later rule overrules an earlier one. “Every 4 from 1” counts from year 1.",
  control: { kind: "text", placeholder: "every year" },
  schema: v.custom<LeapRule>(Array.isArray),
  expects: "rules such as: every 4, skip 100, every 400",
  coerce(given): unknown {
    if (typeof given !== "string") return given;
    const terms = given.split(",").map((term) => term.trim().replace(/\s+/g, " "));
    return terms
      .filter(Boolean)
      .reverse()
      .map((term) => {
        const [, skip, every, offset] = LEAP_TERM.exec(term) ?? [];
        if (every) return { every: +every, offset: offset && +offset, skip: !!skip };
        throw new Refusal(
          "bad-input",
          "",
          `${quote(term)} is not a leap rule.`,
          `Give ${leapField.expects}.`,
        );
      });
  },
  toText: (rule) =>
    rule
      .map(
        ({ every, offset, skip }) =>
          `${skip ? "skip" : "every"} ${every}${offset ? ` from ${offset}` : ""}`,
      )
      .reverse()
      .join(", "),
});

const monthRows = rows("Month", limit.months, {
  name,
  days: whole("Days", 0, limit.daysInMonth),
  festival,
  keepsWeek: more(flagField({ label: "A festival that has weekdays all the same" })),
  leap: more(leapField),
  weekdays: more({ ...weekdays, label: "A week of its own" }),
  firstWeekday: more(whole("Opens on weekday", 1, limit.weekdays)),
  firstNumber: more(whole("First day's number", 0, limit.daysInYear)),
});

const signs = optionalGroup(
  group(
    {
      names: names("Their names, in order", limit.names),
      years: whole("Years each", 1, 10_000),
      firstYear: optional({ ...year, label: "First began in", help: "Year 1, if blank." }),
      waitFrom: optional({ ...year, label: "Wait for portents from", help: "Never, if blank." }),
      portents: {
        ...rows("Portent", limit.portents, {
          year,
          mood: optional(textField({ label: "Mood", max: 200 })),
        }),
        help: "The next sign starts at the new year after each.",
      },
    },
    { label: "Signs that rule the years" },
  ),
  "names",
);

const source = optionalGroup(
  group(
    { title: { ...name, label: "Game or setting" }, by: { ...name, label: "Publisher" } },
    { label: "Where it comes from", help: "Credited wherever the calendar is shown." },
  ),
  "title",
  "by",
);

const clockUnits = (label: string, usual: number): AnyField => ({
  ...optional(whole(label, 1, limit.clockUnits)),
  help: `${usual}, if blank.`,
});

const clock = optionalGroup(
  group(
    {
      hours: clockUnits("Hours in a day", 24),
      minutes: clockUnits("Minutes in an hour", 60),
      seconds: clockUnits("Seconds in a minute", 60),
    },
    { label: "The clock" },
  ),
  "hours",
  "minutes",
  "seconds",
);

const startingTime = {
  hour: more(whole("Hour", 0, limit.clockUnits - 1)),
  minute: more(whole("Minute", 0, limit.clockUnits - 1)),
};

const resets = optionalGroup(
  group(
    {
      every: whole("Every so many years", 1, limit.leapCycle),
      year: optional({ ...year, label: "As it opened the year" }),
      gain: optional(
        numberField({
          label: "Days gained each year between",
          min: -limit.daysInYear,
          max: limit.daysInYear,
        }),
      ),
    },
    { label: "Its phase resets at the new year" },
  ),
  "every",
  "year",
  "gain",
);

const UNITS = [
  "Year",
  "Year of the era",
  "Month",
  "Month of the year",
  "Day",
  "Day of the month",
  "Day of the year",
];

const cycles = rows("Cycle", limit.cycles, {
  name,
  unit: choiceField({
    label: "Turns with the",
    options: cycleUnits.map((value, at) => ({ value, label: UNITS[at] as string })),
    default: "year",
  }),
  names: { ...names("Names, in order", limit.names), help: "They come round in turn." },
  length: more(whole("Each lasts", 1, limit.year)),
  offset: more(whole("Shifted by", -MAX_DAY, MAX_DAY)),
});

export function listIn(draft: Given, key: string): readonly Given[] {
  return (draft[key] ?? []) as readonly Given[];
}

/** Told by the month, which cannot be left blank as a length can. */
export function hasSeasonsByLength(draft: Given): boolean {
  return listIn(draft, "seasons").some((season) => season.month === undefined);
}

/** The form's fields under each heading. Its choices are the draft's own months and weekdays. */
export function sectionsFor(draft: Given): Readonly<Record<string, Fields>> {
  const monthNames = listIn(draft, "months").map((each) => each.name);
  const month = placeIn("Month", monthNames);
  const week = (draftValue(weekdays, draft.weekdays) ?? []) as string[];
  const inYear = { day, month: { ...month, default: 1 } };
  const date = (label: string, time?: Fields): AnyField =>
    optionalGroup(group({ ...inYear, year, ...time }, { label }), "day", "year");
  const solstice = (label: string): AnyField => optionalGroup(group(inYear, { label }), "day");
  const eclipses = group(
    {
      every: numberField({ label: "Every", unit: "days", min: 1, max: 1e7 }),
      from: date("Counted from"),
    },
    { label: "Eclipses", help: "The nearest new and full moons bring them." },
  );
  const byLength = hasSeasonsByLength(draft);
  const days = numberField({ label: "Days", min: 1, max: 1e7 });
  const addsWeekday = group(
    { name, after: whole("After weekday", 0, limit.weekdays) },
    { label: "Adds a weekday to that month" },
  );
  return {
    "": { name, start: date("Play starts on", startingTime) },
    Months: { months: monthRows },
    "The week": {
      weekdays,
      weekRestarts: flagField({ label: "Every month opens on the first weekday" }),
      firstWeekday: optional(placeIn("Otherwise, year 1 opens on", week)),
    },
    "Leap days and festivals": {
      extraDays: rows("Extra day", limit.extraDays, {
        name: optional(name),
        after: optional(whole("After day", 0, limit.daysInMonth, "The last, if blank.")),
        month,
        festival,
        leap: leapField,
        unnumbered: more(
          flagField({
            label: "Has no number",
            help: "In a date here, 10+1 is the first such day after the 10th.",
          }),
        ),
        days: more(whole("Days added", -limit.daysInMonth, limit.daysInMonth)),
        addsWeekday: more(optionalGroup(addsWeekday, "name", "after")),
      }),
    },
    "Feast days": {
      feasts: rows("Feast", limit.feasts, {
        name,
        day: whole("Day", 0, limit.daysInYear),
        month,
        days: more(whole("Days it lasts", 1, limit.daysInMonth)),
      }),
    },
    Seasons: {
      seasons: rows("Season", limit.seasons, {
        name,
        colour,
        ...(byLength ? { days } : { day: { ...day, label: "Starts on" }, month }),
      }),
      ...(byLength && { seasonOffset: date("The first season begins on") }),
    },
    "The day and the sun": {
      clock,
      sun: optional(
        group(
          {
            longestDay: solstice("Longest day"),
            shortestDay: solstice("Shortest day"),
            tilt: optional(
              numberField({
                label: "Axial tilt",
                unit: "°",
                help: "Earth’s, if blank.",
                min: 0,
                max: 90,
              }),
            ),
          },
          { label: "The sun", help: "As the north has it. Blank days follow the seasons." },
        ),
      ),
    },
    Moons: {
      moons: rows("Moon", limit.moons, {
        name,
        cycle: numberField({ label: "Cycle", unit: "days", min: 2, max: 1e7 }),
        colour,
        newMoon: date("It is new on"),
        real: more(flagField({ label: "Runs early and late like Earth's" })),
        eclipses: more(optionalGroup(eclipses, "every")),
        resets: more(resets),
      }),
    },
    Signs: { signs },
    Cycles: { cycles },
    "Years and eras": {
      eras: rows("Era", limit.eras, {
        name,
        start: date("Starts on"),
        yearFormat: more(yearFormat),
        end: more(date("Ends on")),
        endsYear: more(flagField({ label: "Its start cuts that year short" })),
      }),
      yearZero: flagField({ label: "There is a year 0" }),
      yearFormat,
      ordinalDates: flagField({ label: "Dates are the day of the year and the year: 001-1105" }),
    },
    Credit: { source },
  };
}
