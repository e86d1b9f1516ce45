import type { Calendar } from "../../calendar/calendar.ts";
import type { Condition } from "../../calendar/condition.ts";
import type { JsonValue } from "../json.ts";
import { all, among } from "./conditions.ts";
import { dateIn } from "./frame.ts";
import { looseText } from "./html.ts";
import { type NoteCollector, onDate, type Placed } from "./notes.ts";

/** A part of a recurring date: a number, or `[from, to]`, or null for any. */
function rangeOf(part: JsonValue): (number | undefined)[] {
  const ends = part.isList ? [part.at(0), part.at(1)] : [part, part];
  return ends.map((end) => (end.given ? end.whole() : undefined));
}

function recurring(date: JsonValue, calendar: Calendar): Condition {
  const [first = 0, last = Infinity] = rangeOf(date.at("month"));
  const within = (kind: "year" | "dayOfMonth", [min, max]: (number | undefined)[]): Condition[] =>
    min === undefined && max === undefined
      ? []
      : [{ kind, ...(min !== undefined && { min }), ...(max !== undefined && { max }) }];
  const isEveryMonth = first <= 0 && last >= calendar.definition.months.length - 1;
  return all(
    ...within("year", rangeOf(date.at("year"))),
    ...(isEveryMonth
      ? []
      : [among(calendar, "month", (_, place) => place > first && place <= last + 1)]),
    ...within("dayOfMonth", rangeOf(date.at("day"))),
  );
}

/** Old files have no `type`, and new ones agree with the shape of the date: so that decides. */
function placeEvent(event: JsonValue, calendar: Calendar, collector: NoteCollector): Placed {
  const date = event.at("date");
  const parts = ["year", "month", "day"].map((key) => date.at(key));
  const type = event.at("type").keyword();
  if (type === "undated" || !parts.some((part) => part.given)) return "It has no date.";
  if (parts.some((part) => !part.given || part.isList))
    return collector.attempt(() => collector.placer.place(recurring(date, calendar)));
  const ranged = type !== "date" && event.at("end").at("year").given;
  return onDate(calendar, dateIn(date), ranged ? dateIn(event.at("end")) : undefined);
}

export function readCalendariumEvents(
  source: JsonValue,
  calendar: Calendar,
  collector: NoteCollector,
): void {
  const categories = new Map(
    source
      .at("categories")
      .list()
      .map((each) => [each.at("id").text(), each.at("name").text()]),
  );
  const add = (event: JsonValue, placed: Placed): void => {
    const text = typeof placed === "string" ? "" : looseText(event.at("description").text());
    collector.add(
      {
        title: event.at("name").text(),
        text,
        category: categories.get(event.at("category").text()),
      },
      placed,
    );
  };
  for (const event of source.at("events").list())
    add(event, placeEvent(event, calendar, collector));
  for (const era of source.at("static").at("eras").list()) {
    if (!era.at("isEvent").or(era.at("event")).flag() || era.at("isStartingEra").flag()) continue;
    add(era, onDate(calendar, dateIn(era.at("date").or(era.at("start")))));
  }
}
