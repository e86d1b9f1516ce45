import type { Calendar } from "../../calendar/calendar.ts";
import type { Condition } from "../../calendar/condition.ts";
import { mod } from "../../calendar/tally.ts";
import type { JsonValue } from "../json.ts";
import { all, any, cannot, not, onDay } from "./conditions.ts";
import { looseText } from "./html.ts";
import { type NoteCollector, onDate, type Placed } from "./notes.ts";

const UNITS = { s: "second", m: "minute", h: "hour", d: "day", w: "week" } as const;

/** `months` has our place for each of the file's. */
function recurrenceOf(rule: JsonValue, calendar: Calendar, months: readonly number[]): Condition {
  const [type, index] = [rule.at("type").keyword(), rule.at("month").whole(0) - 1];
  if (!/^(fixed|ordinal|interval)$/.test(type)) cannot();
  const month = months[index] ?? cannot("The calendar lacks its month.");
  const inMonth: Condition = { kind: "month", is: [month] };
  if (type === "ordinal") {
    const nth = rule.at("occurrence").whole();
    const turn: Condition = {
      kind: nth < 0 ? "nthWeekdayFromEnd" : "nthWeekday",
      is: [Math.abs(nth)],
    };
    return all(inMonth, { kind: "weekday", is: [rule.at("weekday").whole() + 1] }, turn);
  }
  const [day, otherwise] = [rule.at("day").whole(), rule.at("ifDayNotExists").keyword()];
  const isShort = ({ byMonth }: Calendar["shapes"][number]): boolean =>
    (byMonth[month - 1]?.days ?? 0) < day;
  let when = onDay(month, day);
  if (otherwise && calendar.shapes.some(isShort)) {
    const instead =
      otherwise === "afterday"
        ? onDay(months[(index + 1) % months.length] ?? 1, 1)
        : all(inMonth, { kind: "dayFromEnd", is: [1] });
    const short = calendar.shapes.filter(isShort).map(({ days }) => days);
    when = any(when, all(instead, { kind: "daysInYear", is: short }));
  }
  const every = type === "interval" ? rule.at("intervalYears").whole() : 1;
  return every > 1
    ? all(when, { kind: "year", every, offset: mod(rule.at("anchorYear").whole(), every) })
    : when;
}

export function readStarsEvents(
  events: JsonValue,
  calendar: Calendar,
  months: readonly number[],
  collector: NoteCollector,
): void {
  const { lengths } = calendar;
  for (const event of events.list()) {
    const [hour = 0, minute = 0] = event
      .at("startTime")
      .text()
      .split(":")
      .map((part) => Number(part) || 0);
    const [, count = 1, unit = "d"] =
      /^(\d{1,9})\s*([smhdw])$/.exec(event.at("duration").keyword()) ?? [];
    const ends =
      hour * lengths.hour +
      minute * lengths.minute +
      Number(count) * lengths[UNITS[unit as keyof typeof UNITS]];
    const days = Math.max(1, Math.ceil(ends / lengths.day));
    const place = (): Placed => {
      const [first, last, exceptions] = [
        event.at("startYear"),
        event.at("endYear"),
        event.at("exceptions").list(),
      ];
      const parts = [recurrenceOf(event.at("recurrence"), calendar, months)];
      if (first.given) parts.push({ kind: "year", min: first.whole() });
      if (last.given) parts.push({ kind: "year", max: last.whole() });
      if (exceptions.length > 0)
        parts.push(not({ kind: "year", is: exceptions.map((each) => each.at("year").whole()) }));
      const usual = collector.placer.place(all(...parts), days);
      const moved = exceptions
        .filter((each) => each.at("type").keyword() === "move")
        .flatMap((each) => {
          const month = months[each.at("moveToMonth").whole() - 1] ?? 0;
          const placed = onDate(calendar, {
            year: each.at("year").whole(),
            month,
            day: each.at("moveToDay").whole(),
          });
          return typeof placed === "string"
            ? cannot(placed)
            : placed.map(({ first }) => ({ first, days }));
        });
      return [...usual, ...moved];
    };
    const text = looseText(event.at("description").text());
    const time = hour || minute ? { hour, minute } : undefined;
    const secret = !/^(player-visible)?$/.test(event.at("visibility").keyword());
    collector.add({ title: event.at("name").text(), text, time, secret }, collector.attempt(place));
  }
}
