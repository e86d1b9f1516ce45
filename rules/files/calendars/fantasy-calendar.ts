import type { Calendar } from "../../calendar/calendar.ts";
import { dateOf } from "../../calendar/dates.ts";
import {
  type CalendarDate,
  type Cycle,
  calendarLimits,
  type Era,
  type ExtraDay,
  type LeapRule,
  type MonthDefinition,
  type Moon,
} from "../../calendar/definition.ts";
import { nextSeason } from "../../calendar/seasons.ts";
import { mod } from "../../calendar/tally.ts";
import { quote } from "../../core/refusal.ts";
import type { JsonValue } from "../json.ts";
import { left, type Skipped } from "../skipped.ts";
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
  withEras,
  yearFormatOf,
} from "./definition-parts.ts";
import { compileWorld } from "./earth.ts";
import { hidesFuture, readFantasyEvents } from "./fantasy-events.ts";
import { fantasyDaylight, fantasyPlaces } from "./fantasy-places.ts";
import { anchorWeek, compile, compileFrame, dateIn, yearStart } from "./frame.ts";
import { nameOf, weekdaysOf } from "./names.ts";
import type { ImportedCalendar } from "./notes.ts";
import { timespanOf } from "./timespans.ts";

const CYCLE_UNITS = new Map<string, Cycle["unit"]>([
  ["year", "year"],
  ["era_year", "yearOfEra"],
  ["timespan_index", "monthOfYear"],
  ["num_timespans", "month"],
  ["day", "dayOfMonth"],
  ["year_day", "dayOfYear"],
  ["epoch", "day"],
]);

/** `400,!100,4`. In a month that itself leaps, the terms count that month's appearances. */
function leapOf(leapDay: JsonValue, host: MonthDefinition): LeapRule | undefined {
  const interval = leapDay.at("interval");
  const offset = leapDay.at("offset").whole(0);
  const cyclic = leapDay.at("cyclic_interval").flag();
  if (cyclic && offset < 1) leapDay.at("offset").refuse("the length of a cycle");
  const { every: apart = 1, offset: hostOffset = 0 } = host.leap?.[0] ?? {};
  const firstYear = mod(hostOffset - 1, apart) + 1;
  const typed = (interval.keyword() || "1").split(",", calendarLimits.leapTerms + 1);
  const terms = typed.map((term) => {
    const [, marks = "", digits] = /^([+!]{0,2})0*([1-9]\d{0,6})$/.exec(term.trim()) ?? [];
    if (!digits) return interval.refuse("a leap rule such as 400,!100,4");
    const [count, at] = cyclic ? [offset, +digits] : [+digits, marks.includes("+") ? 0 : offset];
    const every = count * apart;
    const shifted = mod(firstYear + (at - 1) * apart, every);
    return { every, offset: shifted || undefined, skip: marks.includes("!") };
  });
  return terms[0]?.every === apart && !terms[0].skip ? undefined : terms;
}

function extraDayOf(leapDay: JsonValue, months: readonly MonthDefinition[]): ExtraDay {
  const month = leapDay.at("timespan").whole() + 1;
  const host = months[month - 1] ?? leapDay.at("timespan").refuse("one of the months");
  const festival = leapDay.at("intercalary").flag();
  const after = Math.max(0, leapDay.at("day").whole(0));
  const addsWeekday = !festival && leapDay.at("adds_week_day").flag();
  return {
    name: nameOf(leapDay.at("name"), "Leap day"),
    month,
    leap: leapOf(leapDay, host),
    festival,
    after: festival ? Math.min(after, host.days) : undefined,
    unnumbered: festival && leapDay.at("not_numbered").flag(),
    addsWeekday: addsWeekday
      ? { name: nameOf(leapDay.at("week_day"), "Leap day"), after }
      : undefined,
  };
}

function erasOf(data: JsonValue, today: CalendarDate, skipped: Skipped[]): Era[] {
  const settings = data.at("settings");
  const isToCome = ({ year, month, day }: CalendarDate): boolean =>
    (year - today.year || month - today.month || day - today.day) > 0;
  let restarted = false;
  return upToLimit(data.at("eras"), "eras", skipped).map((era, index) => {
    const is = (setting: string): boolean => era.at("settings").at(setting).flag();
    const start = is("starting_era") ? undefined : dateIn(era.at("date"), "timespan");
    const hidden =
      settings.at("hide_eras").flag() || (start && hidesFuture(settings) && isToCome(start));
    const numbered = `Era ${index + 1}`;
    const ownName = nameOf(era.at("name"), numbered);
    const name = hidden ? numbered : ownName;
    if (hidden) {
      const why =
        "Guests cannot see it, and here players see every era, so it is numbered instead.";
      skipped.push(left(`The name and year format of the era ${quote(ownName)}`, why));
    }
    const custom = yearFormatOf(era.at("formatting").or(era.at("format")));
    let yearFormat = is("use_custom_format") && !hidden ? custom : undefined;
    if (is("restart")) yearFormat ??= "{eraYear} {era}";
    else if (restarted) {
      const why = "It counts on from an earlier era; here it shows the calendar's own years.";
      skipped.push(left(`The year numbers of the era ${quote(name)}`, why));
    }
    if (!is("restart")) yearFormat = yearFormat?.replaceAll("{eraYear", "{year");
    restarted ||= is("restart");
    return { name, yearFormat, start, endsYear: start && is("ends_year") };
  });
}

/** No moon, if players must not see it: a campaign shows its whole calendar to everyone. */
function fantasyMoon(
  moon: JsonValue,
  index: number,
  allHidden: boolean,
  epoch: number,
  skipped: Skipped[],
): Moon[] {
  const name = nameOf(moon.at("name"), `Moon ${index + 1}`);
  if (allHidden || moon.at("hidden").flag()) {
    skipped.push(left(`The moon ${quote(name)}`, "It is hidden, and here players see every moon."));
    return [];
  }
  const colour = colourOf(moon.at("color"));
  if (moon.at("custom_phase").flag()) {
    const phases = moon.at("custom_cycle").text().split(",").map(Number);
    const why = `It becomes a moon that waxes and wanes evenly every ${phases.length} days.`;
    skipped.push(left(`The day-by-day phases of ${quote(name)}`, why));
    const newMoon = epoch + Math.max(0, phases.indexOf(0));
    return moonOf({ name, colour, cycle: phases.length, newMoon }, skipped);
  }
  const rounding = moon.at("cycle_rounding").keyword();
  const lag = (rounding === "floor" && TO_NEXT_DAY) || (rounding === "ceil" && -TO_NEXT_DAY) || 0;
  const newMoon = epoch + moon.at("shift").number(0) + lag;
  return moonOf({ name, colour, cycle: moon.at("cycle").number(), newMoon }, skipped);
}

function cyclesOf(data: JsonValue, calendar: Calendar, epoch: number, skipped: Skipped[]): Cycle[] {
  const { yearZero, months } = calendar.definition;
  // How far its counts run ahead of ours, which start from 0 on the first day of year 1.
  const ahead: Partial<Record<string, number>> = {
    year: yearZero ? 1 : 0,
    month: yearZero ? -calendar.months.before(0) : 0,
    day: -epoch,
    dayOfYear: 1,
  };
  return upToLimit(data.at("cycles").at("data"), "cycles", skipped).flatMap((cycle, index) => {
    const name = `Cycle ${index + 1}`;
    const unit = CYCLE_UNITS.get(cycle.at("type").keyword() || "year");
    if (!unit || (unit === "month" && months.some(({ festival }) => festival))) {
      skipped.push(left(name, "It counts something that our cycles do not."));
      return [];
    }
    const length = Math.max(1, cycle.at("length").whole(1));
    const offset = Math.floor(cycle.at("offset").whole(0) / length) * length + (ahead[unit] ?? 0);
    const names = cycle.at("names").list();
    return cycleOf(
      { name, names: names.map((each, at) => nameOf(each, `${at + 1}`)), unit, length, offset },
      skipped,
    );
  });
}

/** The date on which a season next opens, if it keeps to about that date in every year. */
function openingOf(calendar: Calendar, name: string): CalendarDate | undefined {
  const { seasons = [] } = calendar.definition;
  const period = seasons.reduce((sum, { days = 0 }) => sum + days, 0);
  if (period && Math.abs(period - calendar.lengths.year / calendar.lengths.day) > 0.1)
    return undefined;
  const next = nextSeason(
    calendar,
    calendar.start,
    seasons.findIndex((season) => season.name === name),
  );
  return next && dateOf(calendar, next.dayNumber);
}

export function readFantasyCalendar(file: JsonValue, skipped: Skipped[]): ImportedCalendar {
  const data = file.at("static_data");
  const year = data.at("year_data");
  const months = year.at("timespans").list(calendarLimits.months).map(timespanOf);
  const yearZero = data.at("settings").at("year_zero_exists").flag();
  const weekRestarts = !year.at("overflow").flag();
  const leapDays = year.at("leap_days").list(calendarLimits.extraDays);
  const bare = compileFrame(
    {
      name: nameOf(file.at("name"), "Imported calendar"),
      months,
      weekdays: weekdaysOf(year.at("global_week")),
      weekRestarts,
      yearZero,
      extraDays: leapDays.map((leapDay) => extraDayOf(leapDay, months)),
    },
    skipped,
  );
  const now = file.at("dynamic_data");
  const today = dateIn(now, "timespan");
  const eras = erasOf(data, today, skipped);
  const frame = withEras(bare, eras, skipped);
  const epochYear = yearZero ? 0 : 1;
  const epoch = yearStart(frame, epochYear);

  const settings = data.at("seasons").at("global_settings");
  const periodic = settings.at("periodic_seasons").flag(true);
  const seasons = seasonsOf(
    frame,
    upToLimit(data.at("seasons").at("data"), "seasons", skipped),
    (season) =>
      periodic
        ? { days: season.at("duration").number(0) + season.at("transition_length").number(0) }
        : { month: season.at("timespan").whole() + 1, day: season.at("day").whole() },
    skipped,
  );
  const moonsHidden = data.at("settings").at("hide_moons").flag();
  const moons = upToLimit(data.at("moons"), "moons", skipped).map(
    (moon, index) => fantasyMoon(moon, index, moonsHidden, epoch, skipped)[0],
  );
  const firstDay = year.at("first_day").whole(1) - 1;
  const hasClock = data.at("clock").at("enabled").flag();
  const clock = hasClock
    ? clockOf(data.at("clock").at("hours"), data.at("clock").at("minutes"))
    : undefined;
  const time = hasClock
    ? { clock, hour: now.at("hour").number(0), minute: now.at("minute").number(0) }
    : {};
  const sunless = compile({
    ...frame.definition,
    firstWeekday: weekRestarts ? undefined : anchorWeek(frame, epochYear, firstDay),
    seasons,
    seasonOffset: seasons[0]?.days && epoch + settings.at("season_offset").number(0),
    moons: moons.filter((moon) => moon !== undefined),
    cycles: cyclesOf(data, frame, epoch, skipped),
    clock,
    start: todayOf(frame, today, skipped, time),
  });
  const solstices = solsticesOf(fantasyDaylight(data.at("seasons").at("data"), data));
  const [shortest, longest] = solstices?.map((name) => openingOf(sunless, name)) ?? [];
  const calendar = compileWorld(
    { ...sunless.definition, sun: sunOf(frame, shortest, longest) },
    skipped,
  );
  const eraNames = eras.map(({ name }) => name);
  let kept = 0;
  const moonPlaces = moons.map((moon) => moon && ++kept);
  return {
    calendar,
    places: fantasyPlaces(file, calendar, solstices?.[1], skipped),
    writeNotes: (collector) =>
      readFantasyEvents({ file, calendar, epoch, moonPlaces, eraNames, solstices }, collector),
  };
}
