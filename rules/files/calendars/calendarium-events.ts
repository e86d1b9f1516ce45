import type { Calendar } from "../../calendar/calendar.ts";
import { calendarLimits } from "../../calendar/definition.ts";
import type { JsonValue } from "../json.ts";
import { countedDay, dateIn } from "./frame.ts";
import { looseText } from "./html.ts";
import { type NoteCollector, onDate, type Placed } from "./notes.ts";
import { beginning, monthly, repeating, yearly } from "./placing.ts";

/** A part of a recurring date: a number, or `[from, to]`, or null for any. */
function rangeOf(part: JsonValue): (number | undefined)[] {
  const ends = part.isList ? [part.at(0), part.at(1)] : [part, part];
  return ends.map((end) => (end.given ? end.whole() : undefined));
}

function placeRecurring(date: JsonValue, calendar: Calendar): Placed {
  const { months } = calendar.definition;
  const [firstYear, lastYear] = rangeOf(date.at("year"));
  if (Math.max(Math.abs(firstYear ?? 0), Math.abs(lastYear ?? 0)) > calendarLimits.year) return [];
  const [firstMonth = 0, lastMonth = months.length - 1] = rangeOf(date.at("month"));
  const [firstDay = 1, lastDay] = rangeOf(date.at("day"));
  const dayIn = (year: number | undefined, month: number, day: number): number | undefined =>
    year === undefined ? undefined : countedDay(calendar, { year, month, day });
  const bounds = { from: dayIn(firstYear, 1, 1), until: dayIn(lastYear, months.length + 1, 0) };
  const everyMonth = firstMonth <= 0 && lastMonth >= months.length - 1;
  if (everyMonth && firstDay === 1 && lastDay === undefined) {
    return repeating(beginning(calendar, bounds), { kind: "days", every: 1 }, bounds);
  }
  if (everyMonth && firstDay === lastDay && months.length > 1)
    return monthly(calendar, firstDay, bounds);
  const start = Math.max(0, firstMonth);
  return months.slice(start, Math.max(0, lastMonth + 1)).flatMap((month, index) => {
    const days = Math.min(lastDay ?? month.days, month.days) - firstDay + 1;
    return yearly(calendar, start + index + 1, firstDay, bounds).map((each) => ({ ...each, days }));
  });
}

/** Old files have no `type`, and new ones agree with the shape of the date: so that decides. */
function placeEvent(event: JsonValue, calendar: Calendar): Placed {
  const date = event.at("date");
  const parts = ["year", "month", "day"].map((key) => date.at(key));
  const type = event.at("type").keyword();
  if (type === "undated" || !parts.some((part) => part.given)) return "It has no date.";
  if (parts.some((part) => !part.given || part.isList)) return placeRecurring(date, calendar);
  const ranged = type !== "date" && event.at("end").at("year").given;
  return onDate(calendar, dateIn(date), ranged ? dateIn(event.at("end")) : undefined);
}

export function readCalendariumEvents(
  source: JsonValue,
  calendar: Calendar,
  collector: NoteCollector,
): void {
  const add = (event: JsonValue, placed: Placed): void => {
    const text = typeof placed === "string" ? "" : looseText(event.at("description").text());
    collector.add({ title: event.at("name").text(), text }, placed);
  };
  for (const event of source.at("events").list()) add(event, placeEvent(event, calendar));
  for (const era of source.at("static").at("eras").list()) {
    if (!era.at("isEvent").or(era.at("event")).flag() || era.at("isStartingEra").flag()) continue;
    add(era, onDate(calendar, dateIn(era.at("date").or(era.at("start")))));
  }
  collector.dropCategories(source.at("categories").list());
}
