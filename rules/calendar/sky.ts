import { EARTH_TILT } from "../almanac/daylight.ts";
import { eclipseName } from "../almanac/eclipses.ts";
import { accuracyNotes, type Sky, skyOn } from "../almanac/sky.ts";
import {
  astronomySource,
  eclipseRulings,
  exampleSky,
  settleSky,
  skyFields,
} from "../almanac/sky-inputs.ts";
import { defineRule } from "../core/rule.ts";
import { formatNumber, formatSigned, withArticle } from "../core/words.ts";
import { formatHours } from "../time/format.ts";
import { type Calendar, calendarOf } from "./calendar.ts";
import { formatDay } from "./day.ts";
import { readDate } from "./reading.ts";
import { nextSunEvent } from "./sun.ts";

/** `rises at 07:14 and sets at 17:03`, in the order that they happen. */
function risesAndSets(rise: string | null, set: string | null): string {
  if (!rise) return set ? `sets at ${set} and does not rise` : "neither rises nor sets";
  if (!set) return `rises at ${rise} and does not set`;
  const setsFirst = set.length === rise.length ? set < rise : set.length < rise.length;
  return setsFirst ? `sets at ${set} and rises at ${rise}` : `rises at ${rise} and sets at ${set}`;
}

function tellSun({ lengths }: Calendar, { polar, sunrise, sunset, daylightHours }: Sky): string {
  if (polar) return `the sun never ${polar === "day" ? "sets" : "rises"}`;
  return `the sun ${risesAndSets(sunrise, sunset)}, giving ${formatHours(daylightHours, lengths)} of daylight`;
}

function tellInventedSun(calendar: Calendar, dayNumber: number): string {
  const [longest, shortest] = (["summer solstice", "winter solstice"] as const).map((event) =>
    formatDay(calendar, nextSunEvent(calendar, dayNumber, event)),
  );
  const tilt = formatNumber(calendar.definition.sun?.tilt ?? EARTH_TILT);
  return `This is an invented world, tilted by ${tilt}°. In its north the next longest day is ${longest}, and the next shortest ${shortest}.`;
}

export default defineRule({
  id: "calendar/sky",
  title: "Sun and moon",
  about: "Sunrise, sunset, twilight, moonrise and any eclipse, for a day and a place.",
  source: astronomySource,
  reference: "/calendar/almanac/",
  rulings: [
    "Times are for a level horizon at sea level, on a clock with no summer time unless the offset includes it.",
    "An invented world's clocks follow its sun, so only the latitude matters there.",
    ...eclipseRulings,
  ],
  inputs: skyFields,
  example: { ...exampleSky, date: "1925-1-24" },

  settle: (input) => settleSky(input),

  answer(input) {
    const calendar = calendarOf(input.calendar);
    const dayNumber = readDate(calendar, input.date);
    const sky = skyOn(calendar, dayNumber, input);
    const { eclipse, season, accuracy } = sky;
    const text = formatDay(calendar, dayNumber);
    const working = [
      accuracy === "invented"
        ? tellInventedSun(calendar, dayNumber)
        : `This is Earth's sky, on a clock at UTC${formatSigned(input.utcOffset)}.`,
      ...sky.moons.map(
        ({ name, phase, rise, set }) => `${name} (${phase}) ${risesAndSets(rise, set)}.`,
      ),
    ];
    const { dawn, dusk } = sky.twilight.civil;
    if (dawn && dusk) working.push(`Civil dawn is at ${dawn}, and dusk at ${dusk}.`);
    if (season) working.push(`The season there is ${season}.`);
    let summary = `On ${text} ${tellSun(calendar, sky)}.`;
    if (eclipse) {
      summary += ` There is ${withArticle(eclipseName(calendar, eclipse))} at ${eclipse.peak}.`;
      working.push(`The eclipse is in sight from ${eclipse.begins} to ${eclipse.ends}.`);
    }
    const note = accuracyNotes[accuracy];
    if (note) working.push(note);
    return {
      result: { date: input.date, text, dayNumber, ...sky },
      summary: note ? `${summary} ${note}` : summary,
      working,
    };
  },
});
