// Which days a Calendaria calendar has: its months, leap years and festivals outside the week.
import type { Calendar } from "../../calendar/calendar.ts";
import {
  calendarLimits,
  type ExtraDay,
  type LeapRule,
  type MonthDefinition,
} from "../../calendar/definition.ts";
import { mod } from "../../calendar/tally.ts";
import { quote } from "../../core/refusal.ts";
import type { JsonValue } from "../json.ts";
import { left, type Skipped, shifting } from "../skipped.ts";
import { compileFrame, dateInYear, gregorianLeap, leastMultiple } from "./frame.ts";
import { wordsOf } from "./names.ts";

/** A term votes for or against each year that it divides, and a year leaps on a majority. */
function votedLeap(pattern: JsonValue, start: number, skipped: Skipped[]): LeapRule {
  const terms = pattern
    .keyword()
    .split(",", calendarLimits.leapTerms + 1)
    .filter((term) => term.trim())
    .map((term) => {
      const [, marks = "", digits] = /^([+!]{0,2})0*([1-9]\d{0,6})$/.exec(term.trim()) ?? [];
      if (!digits) return pattern.refuse("a leap rule such as 400,!100,4");
      return { every: +digits, offset: marks.includes("+") ? 0 : start, skip: marks.includes("!") };
    })
    .sort((a, b) => b.every - a.every || Number(b.skip) - Number(a.skip));
  const years = terms.reduce(
    (most, { every }) => Math.min(leastMultiple(most, every), calendarLimits.leapCycle),
    1,
  );
  for (let year = 0; year < years; year++) {
    const votes = terms.filter(({ every, offset }) => mod(year - offset, every) === 0);
    const leaps = votes.reduce((sum, { skip }) => sum + (skip ? -1 : 1), 0) > 0;
    if (leaps === (votes[0]?.skip === false)) continue;
    const why = "Calendaria counts its terms as votes; here the longest that fits a year decides.";
    skipped.push(shifting(`The leap rule ${quote(pattern.text())}`, why));
    break;
  }
  return terms.map((term) => ({ ...term, offset: term.offset || undefined }));
}

function leapOf(source: JsonValue, skipped: Skipped[]): LeapRule {
  const [config, plain] = [source.at("leapYearConfig"), source.at("years").at("leapYear")];
  const rule = config.at("rule").keyword() || "none";
  const isPlain = rule === "none";
  const start = (isPlain ? plain.at("leapStart") : config.at("start")).whole(0);
  const every = (isPlain ? plain.at("leapInterval") : config.at("interval")).whole(0);
  if (rule === "gregorian") return gregorianLeap(start);
  if (rule === "custom") return votedLeap(config.at("pattern"), start, skipped);
  if (!/^(none|simple|cycle)$/.test(rule))
    config.at("rule").refuse("none, simple, gregorian, custom or cycle");
  const places =
    rule === "cycle"
      ? (config
          .at("pattern")
          .text()
          .match(/\d{1,7}/g) ?? [])
      : ["0"];
  if (every < 1) return [];
  return places
    .slice(0, calendarLimits.leapTerms + 1)
    .map((place) => ({ every, offset: mod(start + +place, every) || undefined }));
}

/** Before version 0.10.4 days counted from 1, and so did a festival's month. */
export function isOld(part: JsonValue): boolean {
  return part.at("day").value !== undefined && part.at("dayOfMonth").value === undefined;
}

export function isHidden(part: JsonValue): boolean {
  const isShown = /^(visible)?$/.test(part.at("visibility").keyword());
  return !isShown || part.at("gmOnly").flag() || part.at("hidden").flag();
}

/** The date that a festival's conditions name, or else its own. */
export function festivalDate(
  festival: JsonValue,
  lengths: readonly number[],
): { month: number; day: number } | undefined {
  const tests = festival
    .at("conditionTree")
    .at("children")
    .list()
    .flatMap((child) => [child, ...child.at("children").list()]);
  const [month, day] = ["month", "day"].map((field) =>
    tests
      .find((test) => test.at("field").value === field && test.at("op").value === "==")
      ?.at("value"),
  );
  if (month && day) return { month: month.whole(), day: day.whole() };
  const from = isOld(festival) ? 0 : 1;
  if (festival.at("dayOfYear").given)
    return dateInYear(lengths, festival.at("dayOfYear").whole() + from - 1);
  const own = festival.at("dayOfMonth").or(festival.at("day"));
  return own.given
    ? { month: Math.max(1, festival.at("month").whole(0) + from), day: own.whole() + from }
    : undefined;
}

/** The festival on each day of the year that does not move the week. */
function outsideWeek(
  source: JsonValue,
  lengths: readonly number[],
  isLeap: boolean,
): Map<string, string> {
  const names = new Map<string, string>();
  const outside = source
    .at("festivals")
    .members()
    .filter((each) => !each.at("countsForWeekday").flag(true));
  for (const festival of outside.slice(0, calendarLimits.extraDays + 1)) {
    const date = festivalDate(festival, lengths);
    if (!date || (!isLeap && festival.at("leapYearOnly").flag())) continue;
    // Players see the whole calendar.
    const name = isHidden(festival) ? "Festival" : wordsOf(festival.at("name"), "Festival");
    const duration = festival.at("duration").whole(1);
    let { month, day } = date;
    let days = Math.min(
      isLeap ? festival.at("leapDuration").whole(duration) : duration,
      calendarLimits.daysInMonth,
    );
    if (day < 1 || day > (lengths[month - 1] ?? 0)) continue;
    while (days > 0 && month <= lengths.length) {
      if (day > (lengths[month - 1] ?? 0)) [month, day] = [month + 1, 1];
      else {
        names.set(`${month} ${day++}`, name);
        days--;
      }
    }
  }
  return names;
}

/** The lengths of the months in a common year, or in a leap year. A calendar may have no months. */
export function monthLengths(source: JsonValue, isLeap = false): number[] {
  const months = source.at("months").at("values").members(calendarLimits.months);
  const length = (part: JsonValue, fallback?: number): number => {
    const days = part.whole(fallback);
    const most = calendarLimits.daysInMonth;
    return days >= 0 && days <= most ? days : part.refuse(`a number of days up to ${most}`);
  };
  if (months.length === 0 || (months.length === 1 && !months[0]?.at("name").given))
    return [length(source.at("days").at("daysPerYear"), 365) + Number(isLeap)];
  return months.map((month) =>
    length(isLeap ? month.at("leapDays").or(month.at("days")) : month.at("days")),
  );
}

/** Our months hold only their ordinary days, and festivals are put in between those. */
function daysOf(
  source: JsonValue,
  leap: LeapRule | undefined,
  skipped: Skipped[],
): { months: MonthDefinition[]; extraDays: ExtraDay[] } {
  const [common, long] = [monthLengths(source), monthLengths(source, !!leap)];
  const [always, inLeap] = [outsideWeek(source, common, false), outsideWeek(source, long, !!leap)];
  const parts = source.at("months").at("values").members();
  const inCommon = leap && [...leap.map((term) => ({ ...term, skip: !term.skip })), { every: 1 }];
  const extraDays: ExtraDay[] = [];
  const months = common.map((usual, index): MonthDefinition => {
    const [month, part, most] = [index + 1, parts[index], long[index] ?? usual];
    const name = part?.at("name").given ? wordsOf(part.at("name"), `Month ${month}`) : "Year";
    const festival = part?.at("type").keyword() === "intercalary";
    if (festival) {
      if (usual === 0) return { name, days: most, festival, leap };
      const extra = inLeap.get(`${month} ${most}`);
      if (most !== usual)
        extraDays.push({
          name: most === usual + 1 ? extra : undefined,
          month,
          days: most - usual,
          leap,
        });
      return { name, days: usual, festival };
    }
    const inserts: ExtraDay[] = [];
    let [days, leapDays] = [0, 0];
    for (let day = 1; day <= Math.max(usual, most); day++) {
      const [yearly, leaping] = [always.get(`${month} ${day}`), inLeap.get(`${month} ${day}`)];
      if (yearly && leaping && leapDays !== days) {
        const why = "An earlier festival of leap years moves it later in those years.";
        skipped.push(shifting(`The day of ${quote(yearly)} outside the week`, why));
      }
      const [title, last] = [yearly ?? leaping, inserts.at(-1)];
      const insert = {
        name: title,
        month,
        after: yearly ? days : leapDays,
        festival: true,
        leap: (yearly && !leaping && inCommon) || (yearly ? undefined : leap),
      };
      const goesOn =
        last && last.name === title && last.after === insert.after && last.leap === insert.leap;
      if (goesOn) last.days = (last.days ?? 1) + 1;
      else if (title) inserts.push(insert);
      if (!yearly && day <= usual) days++;
      if (!leaping && day <= most) leapDays++;
    }
    if (leapDays !== days) extraDays.push({ month, days: leapDays - days, leap });
    extraDays.push(
      ...inserts.map((each) => ((each.after ?? 0) < days ? each : { ...each, after: undefined })),
    );
    const opens = part?.at("startingWeekday");
    const week = source.at("days").at("values").members().length || 1;
    return { name, days, firstWeekday: opens?.given ? mod(opens.whole(), week) + 1 : undefined };
  });
  return {
    months,
    extraDays: extraDays.map((each) => (each.days === 1 ? { ...each, days: undefined } : each)),
  };
}

function weekOf(days: JsonValue): string[] {
  return days
    .members(calendarLimits.weekdays)
    .map((day, index) => wordsOf(day.at("name"), `Day ${index + 1}`));
}

export function calendariaFrame(source: JsonValue, skipped: Skipped[]): Calendar {
  for (const list of ["months", "days"]) {
    const ordinals = source
      .at(list)
      .at("values")
      .members()
      .map((part) => part.at("ordinal").whole(0));
    if (!ordinals.some((ordinal, index) => ordinal < (ordinals[index - 1] ?? 0))) continue;
    const why =
      "They are not in the order of their numbers. As in Calendaria, the file's order is kept.";
    skipped.push(shifting(`The order of the ${list}`, why));
  }
  const leap = leapOf(source, skipped);
  const { months, extraDays } = daysOf(source, leap.length > 0 ? leap : undefined, skipped);
  const weekdays = weekOf(source.at("days").at("values"));
  const lengths = [...months, ...extraDays].filter(({ festival }) => !festival);
  // A week of a month's own starts afresh here, and in Calendaria runs on from the last month.
  const startsAfresh =
    source.at("years").at("firstWeekday").whole(0) === 0 &&
    lengths.every(({ days = 1 }) => days % weekdays.length === 0);
  for (const [index, part] of source.at("months").at("values").members().entries()) {
    const [month, own] = [months[index], weekOf(part.at("weekdays"))];
    if (!month || own.length === 0) continue;
    if (startsAfresh && own.length === weekdays.length) month.weekdays = own;
    else
      skipped.push(
        left(`The weekday names of ${quote(month.name)}`, "It has the common week's here."),
      );
  }
  const name = wordsOf(source.at("name"), "Imported calendar");
  return compileFrame({ name, months, weekdays, yearZero: true, extraDays }, skipped);
}
