import type { Calendar } from "../../calendar/calendar.ts";
import {
  type CalendarDate,
  type Cycle,
  calendarLimits,
  type ExtraDay,
  type LeapRule,
  type Moon,
} from "../../calendar/definition.ts";
import { resetCycle } from "../../calendar/moons.ts";
import { mod } from "../../calendar/tally.ts";
import { quote } from "../../core/refusal.ts";
import type { JsonValue } from "../json.ts";
import { left, type Skipped, shifting } from "../skipped.ts";
import {
  clockOf,
  colourOf,
  cycleOf,
  moonOf,
  seasonsOf,
  solsticesOf,
  sunOf,
  TO_NEXT_DAY,
  todayOf,
  upToLimit,
} from "./definition-parts.ts";
import { compileWorld } from "./earth.ts";
import {
  anchorWeek,
  type CalendarFrame,
  compileFrame,
  countedDay,
  gregorianLeap,
} from "./frame.ts";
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
  if (rule === "gregorian") return gregorianLeap(offset ?? 0);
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

/** A moon that is reset counts from the latest such year, and gains a day in all by the next. */
function resetsOf(
  reference: JsonValue,
  leap: LeapRule | undefined,
  thisYear: number,
): Required<Moon>["resets"] | undefined {
  const reset = reference.at("yearReset").keyword();
  const rule =
    reset === "x-years"
      ? { every: reference.at("yearX").whole(0) }
      : reset === "leap-year" && leap?.at(-1);
  if (!rule || rule.every < 1) return undefined;
  const { every, offset = 0 }: LeapRule[number] = rule;
  return { every, year: thisYear - mod(thisYear - offset, every), gain: 1 / every };
}

function moonsOf(source: JsonValue, frame: Calendar, thisYear: number, skipped: Skipped[]): Moon[] {
  const monthAndDay = monthAndDayIn(source);
  const leap = leapOf(section(source, "leapYear"));
  return upToLimit(section(source, "moons"), "moons", skipped).flatMap((moon, index) => {
    const name = nameOf(moon.at("name"), `Moon ${index + 1}`);
    const reference = moon.at("firstNewMoon");
    const wanted = resetsOf(reference, leap, thisYear);
    const resets =
      wanted && resetCycle(frame, wanted.every) <= calendarLimits.leapCycle ? wanted : undefined;
    const lose = (why: string): void =>
      void skipped.push(left(`The resetting of the moon ${quote(name)}`, why));
    if (wanted && !resets)
      lose(`It is too rare to follow, so the moon runs on evenly from the year ${wanted.year}.`);
    else if (resets && reference.at("yearReset").keyword() === "x-years")
      lose("Simple Calendar leaves it out in the very year of a reset; here that year has it too.");
    else if (resets && leap?.some(({ skip }) => skip))
      lose("It also resets in the centuries that do not leap.");
    const day = countedDay(frame, {
      year: wanted?.year ?? reference.at("year").whole(0),
      ...monthAndDay(reference.at("month"), reference.at("day")),
    });
    const newMoon = day - moon.at("cycleDayAdjust").number(0) + TO_NEXT_DAY;
    const cycle = moon.at("cycleLength").number();
    return moonOf({ name, colour: colourOf(moon.at("color")), cycle, newMoon, resets }, skipped);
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
  const time = section(source, "time");
  const clock = clockOf(
    time.at("hoursInDay"),
    time.at("minutesInHour"),
    time.at("secondsInMinute"),
  );
  const parts = upToLimit(section(source, "seasons"), "seasons", skipped);
  const seasons = seasonsOf(
    frame,
    parts,
    (season) => monthAndDay(season.at("startingMonth"), season.at("startingDay")),
    skipped,
  );
  const solstices = solsticesOf(
    parts.map((season) => ({
      season: nameOf(season.at("name"), ""),
      hours: (season.at("sunsetTime").number(0) - season.at("sunriseTime").number(0)) / 3600,
    })),
  );
  const [shortest, longest] =
    solstices?.map((season) => seasons.find(({ name }) => name === season)) ?? [];
  const today = { year: thisYear, ...monthAndDay(now.at("month"), now.at("day")) };
  const calendar = compileWorld(
    {
      ...frame.definition,
      firstWeekday: anchorWeek(
        frame,
        year.at("yearZero").whole(0),
        year.at("firstWeekday").whole(0),
      ),
      yearFormat: prefix || postfix ? `${prefix} {year} ${postfix}`.trim() : undefined,
      seasons,
      sun: sunOf(frame, shortest, longest),
      moons: moonsOf(source, frame, thisYear, skipped),
      cycles: yearNamesOf(year, skipped),
      clock,
      start: todayOf(frame, today, skipped, {
        clock,
        minute: now.at("seconds").number(0) / (clock?.seconds ?? 60),
      }),
    },
    skipped,
  );
  listLosses(source, frame, skipped);
  return {
    calendar,
    writeNotes: (collector) => readSimpleNotes(source, file, calendar, collector, skipped),
  };
}
