import type { Calendar } from "../../calendar/calendar.ts";
import { dateOf } from "../../calendar/dates.ts";
import type {
  CalendarDate,
  CalendarDefinition,
  Cycle,
  Era,
  Moon,
} from "../../calendar/definition.ts";
import { mod } from "../../calendar/tally.ts";
import { quote } from "../../core/refusal.ts";
import type { JsonValue } from "../json.ts";
import { left, type Skipped } from "../skipped.ts";
import { calendariaFrame, isHidden, isOld, monthLengths } from "./calendaria-days.ts";
import { readCalendariaNotes } from "./calendaria-notes.ts";
import { calendariaPlaces } from "./calendaria-places.ts";
import {
  clockOf,
  colourOf,
  cycleOf,
  listDisplayLosses,
  moonOf,
  rangedSeasons,
  seasonsOf,
  sunOf,
  TO_NEXT_DAY,
  todayOf,
  upToLimit,
  weekNamesOf,
  withEras,
} from "./definition-parts.ts";
import { compileWorld } from "./earth.ts";
import {
  anchorWeek,
  calendariaDate,
  countedDay,
  dateInYear,
  daysBefore,
  yearStart,
} from "./frame.ts";
import { wordsOf } from "./names.ts";
import type { ImportedCalendar } from "./notes.ts";

function erasOf(source: JsonValue, skipped: Skipped[]): Era[] {
  return upToLimit(source.at("eras").members(), "eras", skipped).map((era, index) => {
    const mark = wordsOf(era.at("abbreviation"), "").replace(/[{}]/g, "");
    const isPrefix = era.at("format").keyword() === "prefix";
    const last = era.at("endYear");
    return {
      name: wordsOf(era.at("name"), `Era ${index + 1}`),
      start: { year: era.at("startYear").whole(1), month: 1, day: 1 },
      // The nearest day to this is the year's last.
      end: last.given ? { year: last.whole(), month: 1000, day: 1 } : undefined,
      yearFormat: mark ? (isPrefix ? `${mark} {year}` : `{year} ${mark}`) : undefined,
    };
  });
}

function seasonsIn(
  source: JsonValue,
  frame: Calendar,
  epoch: number,
  skipped: Skipped[],
): Pick<CalendarDefinition, "seasons" | "seasonOffset"> {
  const parts = upToLimit(source.at("seasons").at("values").members(), "seasons", skipped);
  const lengths = monthLengths(source);
  if (source.at("seasons").at("type").keyword() === "periodic") {
    const share = Math.floor(daysBefore(lengths, lengths.length + 1) / parts.length);
    const seasons = seasonsOf(
      frame,
      parts,
      (season) => ({ days: season.at("duration").number(share) }),
      skipped,
    );
    return {
      seasons,
      seasonOffset: seasons[0] && epoch + source.at("seasons").at("offset").whole(0),
    };
  }
  const from = source.at("festivals").members().some(isOld) ? 0 : 1;
  const rangeOf = (season: JsonValue): [number, number] | undefined => {
    const [first, last] = [season.at("dayStart"), season.at("dayEnd")];
    if (!season.at("monthStart").given || !season.at("monthEnd").given)
      return first.given && last.given ? [first.whole(), last.whole()] : undefined;
    const [opens, closes] = ["monthStart", "monthEnd"].map((key) =>
      Math.max(1, season.at(key).whole() + from),
    ) as [number, number];
    const end = (lengths[closes - 1] ?? 1) - 1;
    return [
      daysBefore(lengths, opens) + first.whole(0),
      daysBefore(lengths, closes) + Math.min(end, last.whole(end)),
    ];
  };
  return { seasons: rangedSeasons(lengths, parts, rangeOf, skipped) };
}

/** How far through its cycle a moon is on the day that anchors it, and that day. */
function anchorOf(
  moon: JsonValue,
  thisYear: number,
): { date: CalendarDate; phase: number; days: number } {
  const anchors = moon.at("anchorPhases").members();
  const resetting = anchors.filter(
    (each) => each.at("resetCycle").flag() && each.at("year").whole(thisYear) <= thisYear,
  );
  const anchor =
    resetting.sort((a, b) => b.at("year").whole(thisYear) - a.at("year").whole(thisYear))[0] ??
    anchors[0];
  if (anchor)
    return {
      date: calendariaDate(anchor, thisYear),
      phase: anchor.at("phaseIndex").whole(0),
      days: 0,
    };
  const date = calendariaDate(moon.at("referenceDate"), 1);
  return {
    date,
    phase: moon.at("referencePhase").whole(0),
    days: moon.at("cycleDayAdjust").number(0),
  };
}

function moonIn(
  moon: JsonValue,
  index: number,
  frame: Calendar,
  thisYear: number,
  skipped: Skipped[],
): Moon | undefined {
  const name = wordsOf(moon.at("name"), `Moon ${index + 1}`);
  const lose = (what: string, why: string): void =>
    void skipped.push(left(`The ${what} ${quote(name)}`, why));
  if (isHidden(moon)) {
    lose("moon", "It is hidden, and here players see every moon.");
    return undefined;
  }
  const cycle = moon.at("cycleLength").number();
  const phases = moon.at("phases").members();
  const anchors = moon.at("anchorPhases").members();
  const { date, phase, days } = anchorOf(moon, thisYear);
  const startOf = (at: number): number =>
    phases[at]?.at("start").number(at / phases.length) ?? at / 8;
  const dark = phases.findIndex((each) => /newmoon/.test(each.at("icon").keyword()));
  const age = days + cycle * (startOf(phase) - startOf(Math.max(0, dark)));
  const newMoon = countedDay(frame, date) - age + (cycle % 1 || age % 1 ? TO_NEXT_DAY : 0);
  const isYearly = anchors.length > 0 && anchors.every((each) => !each.at("year").given);
  if (moon.at("phaseMode").keyword() === "randomized")
    lose("random phases of", "It waxes and wanes evenly here.");
  else if (anchors.length > 1 || (isYearly && anchors[0]?.at("resetCycle").flag()))
    lose("fixed phases of", "It keeps to one of them, and runs evenly on either side.");
  if (
    phases.some(
      (each) => !/^CALENDARIA\.|moon$|crescent|quarter|gibbous/i.test(each.at("name").text()),
    )
  )
    lose("names of the phases of", "Every moon has the same eight here.");
  const resets = isYearly ? { every: 1, year: thisYear } : undefined;
  return moonOf({ name, colour: colourOf(moon.at("color")), cycle, newMoon, resets }, skipped)[0];
}

function cyclesOf(source: JsonValue, epoch: number, skipped: Skipped[]): Cycle[] {
  // Each unit, and how far its count runs ahead of ours.
  const units = new Map<string, [Cycle["unit"], number]>([
    ["year", ["year", 1]],
    ["erayear", ["yearOfEra", 1]],
    ["month", ["monthOfYear", 0]],
    ["monthday", ["dayOfMonth", 0]],
    ["day", ["day", -epoch]],
    ["yearday", ["dayOfYear", 0]],
  ]);
  return source
    .at("cycles")
    .members()
    .flatMap((cycle, index) => {
      const name = wordsOf(cycle.at("name"), `Cycle ${index + 1}`);
      const basis = cycle.at("basedOn");
      const [unit, ahead] =
        units.get(basis.keyword() || "month") ?? basis.refuse("something that a cycle counts");
      const names = cycle
        .at("stages")
        .or(cycle.at("entries"))
        .members()
        .map((stage, at) => wordsOf(stage.at("name"), `${at + 1}`));
      const stated = Math.max(1, cycle.at("length").whole(12));
      // Before Calendaria had `epochDayOffset`, this was the whole cycle's length, not a stage's.
      const length = stated === names.length && !source.at("epochDayOffset").given ? 1 : stated;
      return cycleOf(
        { name, names, unit, length, offset: cycle.at("offset").whole(0) + ahead },
        skipped,
      );
    });
}

function namedWeeks(source: JsonValue, frame: Calendar, skipped: Skipped[]): Cycle[] {
  const weeks = source.at("weeks");
  const names = new Map(
    weeks
      .at("names")
      .members()
      .map((week, index) => [week.at("weekNumber").whole(index + 1), wordsOf(week.at("name"), "")]),
  );
  if (names.size === 0 || !weeks.at("enabled").flag(true)) return [];
  const round = weeks.at("repeat").flag()
    ? [...names.keys()].reduce((a, b) => Math.max(a, b), 1)
    : Infinity;
  const nameOfWeek = (week: number): string | undefined =>
    names.get(week > round ? mod(week - 1, round) + 1 : week);
  return weekNamesOf(
    frame,
    weeks.at("type").keyword() === "month-based",
    frame.definition.weekdays.length,
    nameOfWeek,
    skipped,
  );
}

/** `source` is the calendar in `file`: the file itself, or part of an export of the settings. */
export function readCalendaria(
  source: JsonValue,
  skipped: Skipped[],
  file: JsonValue,
): ImportedCalendar {
  const frame = withEras(calendariaFrame(source, skipped), erasOf(source, skipped), skipped);
  const [years, days, daylight] = [source.at("years"), source.at("days"), source.at("daylight")];
  const firstYear = years.at("yearZero").whole(0);
  const epoch = yearStart(frame, firstYear) + source.at("epochDayOffset").whole(0);
  const now = source.at("currentDate").or(source.at("metadata").at("currentDate"));
  const today = now.given ? calendariaDate(now, firstYear) : dateOf(frame, epoch);
  const clock = clockOf(
    days.at("hoursPerDay"),
    days.at("minutesPerHour"),
    days.at("secondsPerMinute"),
  );
  const moons = upToLimit(source.at("moons").members(), "moons", skipped).map((moon, index) =>
    moonIn(moon, index, frame, today.year, skipped),
  );
  const solstice = (key: string): { month: number; day: number } | undefined =>
    daylight.at(key).given ? dateInYear(monthLengths(source), daylight.at(key).whole()) : undefined;
  const cycles = [...cyclesOf(source, epoch, skipped), ...namedWeeks(source, frame, skipped)];
  const calendar = compileWorld(
    {
      ...frame.definition,
      firstWeekday: anchorWeek(frame, firstYear, years.at("firstWeekday").whole(0)),
      ordinalDates: frame.definition.months.length === 1,
      ...seasonsIn(source, frame, epoch, skipped),
      sun: sunOf(frame, solstice("winterSolstice"), solstice("summerSolstice")),
      moons: moons.filter((moon) => moon !== undefined),
      cycles: upToLimit(cycles, "cycles", skipped),
      clock,
      start: todayOf(frame, today, skipped, {
        clock,
        hour: now.at("hour").number(0),
        minute: now.at("minute").number(0),
      }),
    },
    skipped,
  );
  let kept = 0;
  const moonPlaces = moons.map((moon) => moon && ++kept);
  for (const [index, part] of source.at("moons").members().entries()) {
    const moon = calendar.definition.moons?.[(moonPlaces[index] ?? 0) - 1];
    if (moon && !moon.real && !/^(never)?$/.test(part.at("eclipseMode").keyword()))
      skipped.push(
        left(`The eclipses of ${quote(moon.name)}`, "Give it a cycle of eclipses in the editor."),
      );
  }
  if (years.at("names").at(0).given)
    skipped.push(left("The names of single years", "Only a cycle names years here."));
  listDisplayLosses(source, skipped);
  return {
    calendar,
    places: calendariaPlaces(source, calendar, skipped),
    writeNotes: (collector) =>
      readCalendariaNotes({ file, source, calendar, epoch, moonPlaces }, collector),
  };
}
