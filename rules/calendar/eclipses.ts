import { comingEclipses, eclipseKinds, eclipseName } from "../almanac/eclipses.ts";
import { accuracyNotes, accuracyOn } from "../almanac/sky.ts";
import {
  astronomySource,
  eclipseRulings,
  exampleSky,
  settleSky,
  skyFields,
} from "../almanac/sky-inputs.ts";
import { defineRule } from "../core/rule.ts";
import { choiceField, wholeField } from "../core/scalars.ts";
import { capitalised, plural, withArticle } from "../core/words.ts";
import { calendarOf } from "./calendar.ts";
import { dateOf } from "./dates.ts";
import { formatDay, writeDate } from "./day.ts";
import { readDate } from "./reading.ts";

export default defineRule({
  id: "calendar/eclipses",
  title: "Coming eclipses",
  about: "The next eclipses of the sun and moon that can be seen from a place.",
  source: astronomySource,
  reference: "/calendar/almanac/",
  rulings: eclipseRulings,
  inputs: {
    ...skyFields,
    date: { ...skyFields.date, label: "From" },
    of: choiceField({
      label: "Of",
      default: "both",
      options: [
        { value: "both", label: "Sun and moon" },
        { value: "sun", label: "The sun" },
        { value: "moon", label: "The moon" },
      ],
    }),
    atLeast: choiceField({
      label: "At least",
      default: "penumbral",
      options: eclipseKinds.map((value) => ({ value, label: capitalised(value) })),
    }),
    count: wholeField({ label: "How many", min: 1, max: 20, default: 6 }),
  },
  example: { ...exampleSky, date: "1925-1-1" },

  settle: (input) => settleSky(input),

  answer(input) {
    const { count, of, atLeast } = input;
    const calendar = calendarOf(input.calendar);
    const from = readDate(calendar, input.date);
    const { eclipses, next } = comingEclipses(calendar, from, input, {
      count,
      atLeast,
      of: of === "both" ? undefined : of,
    });
    const [first] = eclipses;
    // The list is as sure as the less sure of its ends.
    const opening = accuracyOn(calendar, from);
    const accuracy =
      opening === "good"
        ? accuracyOn(calendar, eclipses.at(-1)?.dayNumber ?? next ?? from)
        : opening;
    const before = next === null ? "" : ` before ${formatDay(calendar, next)}`;
    const working = [
      `From ${formatDay(calendar, from)}, the new and full moons${before} bring ${plural(eclipses.length, "such eclipse")} into sight there.`,
      ...eclipses.map(
        (each) =>
          `${each.text}: ${withArticle(eclipseName(calendar, each))}, from ${each.begins} to ${each.ends}.`,
      ),
    ];
    let summary = first
      ? `The next is ${withArticle(eclipseName(calendar, first))}, at ${first.peak} on ${first.text}.`
      : `No such eclipse is seen from there${before}.`;
    if (accuracy === "invented" && !calendar.definition.moons?.some((moon) => moon.eclipses)) {
      summary = "This world has no eclipses: give one of its moons a cycle of them.";
    }
    if (accuracy === "notional" && !first) summary = "No eclipse can be worked out for that year.";
    const note = accuracyNotes[accuracy];
    if (note) working.push(note);
    return {
      result: {
        eclipses,
        /** The date from which to search for more, or null if no more will come. */
        next: next === null ? null : writeDate(dateOf(calendar, next)),
        accuracy,
      },
      summary: note ? `${summary} ${note}` : summary,
      working,
    };
  },
});
