import type { Calendar } from "../../calendar/calendar.ts";
import {
  type CalendarDate,
  type Cycle,
  calendarLimits,
  type ExtraDay,
  type LeapRule,
  type Moon,
} from "../../calendar/definition.ts";
import { mod } from "../../calendar/tally.ts";
import { quote } from "../../core/refusal.ts";
import type { JsonValue } from "../json.ts";
import { left, type Skipped, shifting } from "../skipped.ts";
import {
  colourOf,
  cycleOf,
  moonOf,
  seasonsOf,
  TO_NEXT_DAY,
  todayOf,
  upToLimit,
} from "./definition-parts.ts";
import { anchorWeek, type CalendarFrame, compile, compileFrame, countedDay } from "./frame.ts";
import { nameOf, weekdaysOf } from "./names.ts";
import type { ImportedCalendar } from "./notes.ts";
import { readSimpleNotes } from "./simple-notes.ts";

type MonthAndDay = (month: JsonValue, day: JsonValue) => Omit<CalendarDate, "year">;

/** Version 1 calls `months` `monthSettings`, and so on. */
function section(source: JsonValue, name: string): JsonValue {
  return source.at(name).or(source.at(`${name.replace(/s$/, "")}Settings`));
}

/** Version 2 counts months and days from 0. Version 1 gives a month's label, and days from 1. */
function monthAndDayIn(source: JsonValue): MonthAndDay {
  if (source.at("months").given) {
    return (month, day) => ({ month: month.whole(0) + 1, day: day.whole(0) + 1 });
  }
  const months = section(source, "months").list();
  const labels = months.map((month, index) => month.at("numericRepresentation").whole(index + 1));
  return (month, day) => ({
    month: labels.indexOf(month.whole(labels[0])) + 1 || month.refuse("one of the months"),
    day: day.whole(1),
  });
}

function leapOf(leapYear: JsonValue): LeapRule | undefined {
  const rule = leapYear.at("rule").keyword() || "none";
  const offset = leapYear.at("startingYear").whole(0) || undefined;
  if (rule === "gregorian")
    return [400, 100, 4].map((every) => ({ every, offset, skip: every === 100 }));
  if (rule === "none") return undefined;
  if (rule !== "custom") leapYear.at("rule").refuse("none, gregorian or custom");
  const every = leapYear.at("customMod").whole(0);
  return every > 0 ? [{ every, offset }] : undefined;
}

function frameOf(source: JsonValue, leap: LeapRule | undefined): CalendarFrame {
  const weekdays = weekdaysOf(section(source, "weekdays"));
  const extraDays: ExtraDay[] = [];
  const parts = section(source, "months").list(calendarLimits.months);
  const months = parts.map((month, index) => {
    const days = month.at("numberOfDays").whole();
    const more = leap ? month.at("numberOfLeapYearDays").whole(days) - days : 0;
    if (more !== 0) extraDays.push({ month: index + 1, days: more === 1 ? undefined : more, leap });
    const forced = month.at("startingWeekday").whole(0);
    const firstNumber = 1 + month.at("numericRepresentationOffset").whole(0);
    return {
      name: nameOf(month.at("name"), `Month ${index + 1}`),
      days,
      festival: month.at("intercalary").flag() && !month.at("intercalaryInclude").flag(),
      firstWeekday: forced >= 1 && forced <= weekdays.length ? forced : undefined,
      firstNumber: firstNumber === 1 ? undefined : firstNumber,
    };
  });
  const name = nameOf(source.at("name"), "Imported calendar");
  return { name, months, weekdays, yearZero: true, extraDays };
}

/** A moon that is reset every few years counts from a later year, and gains part of a day. */
function resetOf(reference: JsonValue, leap: LeapRule | undefined, year: number): [number, number] {
  const reset = reference.at("yearReset").keyword();
  const apart = reference.at("yearX").whole(0);
  if (reset === "x-years" && apart > 0 && mod(year, apart) > 0) {
    return [year - mod(year, apart), mod(year, apart) / apart];
  }
  const shortest = leap?.at(-1);
  if (reset !== "leap-year" || !leap || !shortest) return [reference.at("year").whole(0), 0];
  let latest = year - mod(year - (shortest.offset ?? 0), shortest.every);
  const decides = leap.find(({ every, offset = 0 }) => mod(latest - offset, every) === 0);
  if (decides?.skip) latest -= shortest.every;
  return [latest, (year - latest) / shortest.every];
}

function moonsOf(source: JsonValue, frame: Calendar, thisYear: number, skipped: Skipped[]): Moon[] {
  const monthAndDay = monthAndDayIn(source);
  const leap = leapOf(section(source, "leapYear"));
  return upToLimit(section(source, "moons"), "moons", skipped).flatMap((moon, index) => {
    const name = nameOf(moon.at("name"), `Moon ${index + 1}`);
    const reference = moon.at("firstNewMoon");
    const [year, gained] = resetOf(reference, leap, thisYear);
    if (/^(leap-year|x-years)$/.test(reference.at("yearReset").keyword())) {
      const why = `It is set to match the year ${thisYear}, and runs on evenly from there.`;
      skipped.push(left(`The resetting of the moon ${quote(name)}`, why));
    }
    const day = countedDay(frame, {
      year,
      ...monthAndDay(reference.at("month"), reference.at("day")),
    });
    const newMoon = day - gained - moon.at("cycleDayAdjust").number(0) + TO_NEXT_DAY;
    const cycle = moon.at("cycleLength").number();
    return moonOf({ name, colour: colourOf(moon.at("color")), cycle, newMoon }, skipped);
  });
}

function yearNamesOf(year: JsonValue, skipped: Skipped[]): Cycle[] {
  const names = year
    .at("yearNames")
    .list()
    .map((name, index) => nameOf(name, `${index + 1}`));
  const start = year.at("yearNamesStart").whole(0);
  const rule = year.at("yearNamingRule").keyword();
  if (names.length === 0) return [];
  if (rule === "random") {
    skipped.push(left("The names of the years", "They are drawn at random."));
    return [];
  }
  if (rule !== "repeat") {
    const what = `The names of years before ${start} and after ${start + names.length - 1}`;
    skipped.push(left(what, "The list of names goes round again here."));
  }
  return cycleOf({ name: "Year name", names, offset: mod(1 - start, names.length) }, skipped);
}

function listLosses(source: JsonValue, frame: Calendar, skipped: Skipped[]): void {
  const golarion = frame.definition.months[0]?.name === "Abadius";
  if (golarion && section(source, "general").at("pf2eSync").flag()) {
    const why = "Pathfinder 2e overrides the file's weekdays and leap years; the file's are used.";
    skipped.push(shifting("Syncing with Pathfinder 2e", why));
  }
  const time = section(source, "time");
  if (time.at("hoursInDay").number(24) * time.at("minutesInHour").number(60) !== 1440) {
    skipped.push(left("The length of the day", "A day has 24 hours here."));
  }
}

/** `source` is one calendar of `file`: of an export, of a preset, or a version 1 file itself. */
export function readSimpleCalendar(
  source: JsonValue,
  skipped: Skipped[],
  file: JsonValue,
): ImportedCalendar {
  const frame = compileFrame(frameOf(source, leapOf(section(source, "leapYear"))), skipped);
  const monthAndDay = monthAndDayIn(source);
  const year = section(source, "year").or(source.at("years"));
  const now = source.at("currentDate");
  const thisYear = now.at("year").or(year.at("numericRepresentation")).whole(1);
  if (!year.at("firstWeekday").given) {
    const why = `The file does not give it, so it is taken as ${frame.definition.weekdays[0]}.`;
    skipped.push(shifting(`The first weekday of the year ${year.at("yearZero").whole(0)}`, why));
  }
  const [prefix, postfix] = [nameOf(year.at("prefix"), ""), nameOf(year.at("postfix"), "")];
  const calendar = compile({
    ...frame.definition,
    firstWeekday: anchorWeek(frame, year.at("yearZero").whole(0), year.at("firstWeekday").whole(0)),
    yearFormat: prefix || postfix ? `${prefix} {year} ${postfix}`.trim() : undefined,
    seasons: seasonsOf(
      frame,
      upToLimit(section(source, "seasons"), "seasons", skipped),
      (season) => monthAndDay(season.at("startingMonth"), season.at("startingDay")),
      skipped,
    ),
    moons: moonsOf(source, frame, thisYear, skipped),
    cycles: yearNamesOf(year, skipped),
    start: todayOf(
      frame,
      { year: thisYear, ...monthAndDay(now.at("month"), now.at("day")) },
      skipped,
    ),
  });
  listLosses(source, frame, skipped);
  return {
    calendar,
    writeNotes: (collector) => readSimpleNotes(source, file, calendar, collector, skipped),
  };
}
