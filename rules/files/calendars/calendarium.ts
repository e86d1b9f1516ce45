import type { Calendar } from "../../calendar/calendar.ts";
import {
  calendarLimits,
  type Era,
  type ExtraDay,
  type LeapRule,
  type MonthDefinition,
} from "../../calendar/definition.ts";
import { mod } from "../../calendar/tally.ts";
import { quote } from "../../core/refusal.ts";
import type { NoteRow } from "../contents.ts";
import type { JsonValue } from "../json.ts";
import { left, type Skipped, shifting } from "../skipped.ts";
import { readCalendariumEvents } from "./calendarium-events.ts";
import {
  colourOf,
  cycleOf,
  moonOf,
  seasonsOf,
  todayOf,
  upToLimit,
  withEras,
  yearFormatOf,
} from "./definition-parts.ts";
import { compileWorld } from "./earth.ts";
import { compileFrame, dateIn, leastMultiple } from "./frame.ts";
import { nameOf, weekdaysOf } from "./names.ts";
import type { ImportedCalendar } from "./notes.ts";
import { timespanOf } from "./timespans.ts";

/** In rising order, each term makes leap years, but for those that the next one excludes. */
function leapOf(leapDay: JsonValue, name: string, skipped: Skipped[]): LeapRule {
  const offset = leapDay.at("offset").whole(0) || undefined;
  const terms = leapDay
    .at("interval")
    .list(calendarLimits.leapTerms / 2)
    .map((term) => {
      const every = term.at("interval").whole();
      if (every < 1 || every > calendarLimits.year) term.at("interval").refuse("a number of years");
      return { every, exclusive: term.at("exclusive").flag() };
    })
    .sort((a, b) => a.every - b.every);
  if (terms[0]?.exclusive) terms.unshift({ every: 1, exclusive: false });
  const always: LeapRule = [];
  const unless: LeapRule = [];
  for (const [index, { every, exclusive }] of terms.entries()) {
    const next = terms[index + 1];
    if (exclusive) continue;
    if (!next?.exclusive) {
      always.unshift({ every, offset });
      continue;
    }
    const excluded = leastMultiple(every, next.every);
    if (excluded % (unless[0]?.every ?? 1) !== 0) {
      const why = "Its exceptions overlap; here a year that any of them excludes may not leap.";
      skipped.push(shifting(`The leap rule of ${quote(name)}`, why));
    }
    unless.unshift({ every: excluded, offset, skip: true }, { every, offset });
  }
  return terms.length > 0 ? [...always, ...unless] : [{ every: 1, skip: true }];
}

function extraDayOf(
  leapDay: JsonValue,
  months: readonly MonthDefinition[],
  skipped: Skipped[],
): ExtraDay {
  const name = nameOf(leapDay.at("name"), "Leap day");
  const month = leapDay.at("timespan").whole() + 1;
  const host = months[month - 1] ?? leapDay.at("timespan").refuse("one of the months");
  const festival = leapDay.at("intercalary").flag();
  const after = leapDay.at("after").whole(0);
  return {
    name,
    month,
    leap: leapOf(leapDay, name, skipped),
    festival,
    after: after > 0 && after < host.days ? after : undefined,
    unnumbered: festival && !leapDay.at("numbered").flag(),
  };
}

function eraOf(era: JsonValue, index: number): Era {
  const name = nameOf(era.at("name"), `Era ${index + 1}`);
  const yearFormat = yearFormatOf(era.at("format"));
  const end = era.at("end").at("year").given ? dateIn(era.at("end")) : undefined;
  const start = era.at("date").or(era.at("start"));
  if (era.at("isStartingEra").flag() || !start.given) return { name, yearFormat, end };
  return { name, yearFormat, start: dateIn(start), end, endsYear: era.at("endsYear").flag() };
}

/** Calendarium's own count of days has faults. We count every day, so its pages may differ. */
function listDifferences(calendar: Calendar, notes: readonly NoteRow[], skipped: Skipped[]): void {
  const { months, extraDays = [], moons, seasons, weekRestarts } = calendar.definition;
  const offsetLeap = extraDays.some(({ leap }) =>
    leap?.some(({ every, offset = 0 }) => offset % every),
  );
  if (!weekRestarts && (offsetLeap || months.some(({ leap }) => leap))) {
    const why = "Calendarium miscounts leap months and offset leap days; here weeks run unbroken.";
    skipped.push(shifting("Weekdays", why));
  }
  const early = calendar.start < 0 || notes.some(({ date }) => date.startsWith("-"));
  if (early && extraDays.length > 0) {
    const why = "With no year 0, they fall one year later here: −1 and −5, not −4 and −8.";
    skipped.push(shifting("Leap years before year 1", why));
  }
  if ((moons || seasons?.[0]?.days) && [...months, ...extraDays].some(({ festival }) => festival)) {
    const why = "Calendarium stops them on festival days; here they run on, and so will differ.";
    skipped.push(left("Moon phases and periodic seasons", why));
  }
}

export function readCalendarium(source: JsonValue, skipped: Skipped[]): ImportedCalendar {
  const data = source.at("static");
  const months = data.at("months").list(calendarLimits.months).map(timespanOf);
  const weekdays = weekdaysOf(data.at("weekdays"));
  const weekRestarts = !data.at("overflow").flag(true);
  const leapDays = data.at("leapDays").list(calendarLimits.extraDays);
  const extraDays = leapDays.map((leapDay) => extraDayOf(leapDay, months, skipped));
  const name = nameOf(source.at("name"), "Imported calendar");
  const bare = compileFrame({ name, months, weekdays, weekRestarts, extraDays }, skipped);
  const frame = withEras(bare, upToLimit(data.at("eras"), "eras", skipped).map(eraOf), skipped);

  const seasonal = source.at("seasonal").or(data.at("seasonal"));
  const dated = seasonal.at("type").keyword() === "dated";
  const seasons = seasonsOf(
    frame,
    upToLimit(seasonal.at("seasons"), "seasons", skipped),
    (season) =>
      dated
        ? { month: season.at("month").whole() + 1, day: season.at("day").whole() }
        : { days: season.at("duration").number(0) + season.at("peak").number(0) },
    skipped,
  );
  const moons = upToLimit(data.at("moons"), "moons", skipped).flatMap((moon, index) => {
    const named = {
      name: nameOf(moon.at("name"), `Moon ${index + 1}`),
      colour: colourOf(moon.at("faceColor")),
    };
    return moonOf(
      { ...named, cycle: moon.at("cycle").number(), newMoon: moon.at("offset").number(0) },
      skipped,
    );
  });
  const years = data.at("useCustomYears").flag() ? data.at("years").list() : [];
  const names = years.map((year, index) => nameOf(year.at("name"), `${index + 1}`));
  if (names.length > 0) {
    skipped.push(left("The end of the named years", "They start at year 1, and go round again."));
  }
  if (source.at("locations").at("locations").or(source.at("locations")).at(0).given) {
    skipped.push(left("Its locations", "Add them as places, each with a climate."));
  }
  const opens = data.at("firstWeekDay").whole(0) + data.at("offset").whole(0);
  const calendar = compileWorld(
    {
      ...frame.definition,
      firstWeekday: weekRestarts ? undefined : mod(opens, weekdays.length) + 1,
      seasons,
      seasonOffset: seasons[0]?.days && seasonal.at("offset").number(0),
      moons,
      cycles: cycleOf({ name: "Year name", names }, skipped),
      start: todayOf(frame, dateIn(source.at("current")), skipped),
    },
    skipped,
  );
  return {
    calendar,
    writeNotes(collector): void {
      readCalendariumEvents(source, calendar, collector);
      listDifferences(calendar, collector.notes, skipped);
      skipped.push(left("Events written in the vault's own notes", "They are not in this file."));
    },
  };
}
