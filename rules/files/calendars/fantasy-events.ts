import { type Condition, termsOf } from "../../calendar/condition.ts";
import { writeDate } from "../../calendar/day.ts";
import { isEarth } from "../../calendar/sun.ts";
import type { JsonValue } from "../json.ts";
import { after, all, cannot, not, remembering } from "./conditions.ts";
import { type FantasyWorld, fantasyCondition } from "./fantasy-conditions.ts";
import { countedDay, dateIn, hasDate } from "./frame.ts";
import { decodeEntities, htmlToText } from "./html.ts";
import { FOLLOWS_SECRET, type NoteCollector, onDate, type Placed } from "./notes.ts";
import type { Placer } from "./placing.ts";

/** How much of an event is looked at, to tell what it comes to. */
const SAMPLE = { years: 40, days: 100 };

/** Loose on purpose: two categories that it confuses are both taken as hidden. */
function slug(name: JsonValue): string {
  const text = decodeEntities(name.keyword()).normalize("NFKD");
  return text.replace(/[^\p{L}\p{N}]/gu, "");
}

/** Each of these settings stops guests from looking ahead. */
export function hidesFuture(settings: JsonValue): boolean {
  const on = (name: string): boolean => settings.at(name).flag();
  return on("only_reveal_today") || on("only_backwards") || !settings.at("allow_view").flag(true);
}

function hidesEvents(category: JsonValue): boolean {
  return category.at("category_settings").at("hide").flag();
}

/** An era has no settings of its own, and takes those that its category gives new events. */
function hidesEras(category: JsonValue): boolean {
  const given = category.at("event_settings");
  return hidesEvents(category) || given.at("hide").flag() || given.at("hide_full").flag();
}

function categoryId(event: JsonValue): JsonValue {
  const settings = event.at("settings");
  return event
    .at("event_category_id")
    .or(settings.at("event_category_id"))
    .or(settings.at("event_category"));
}

/** Whether an event's category hides it. Ids can all be 0, so names count too. */
function categorySecrecy(
  categories: readonly JsonValue[],
  hides: (category: JsonValue) => boolean,
): (event: JsonValue) => boolean {
  const hidden = new Map<string, boolean>();
  for (const category of categories) {
    const hide = hides(category);
    for (const key of [slug(category.at("name")), slug(category.at("id"))]) {
      hidden.set(key, hide || (hidden.get(key) ?? false));
    }
  }
  // A category that cannot be found may be one of the hidden ones.
  const anyHidden = [...hidden.values()].includes(true);
  return (event) => {
    const id = categoryId(event);
    return anyHidden && !/^([-−]1)?$/.test(id.text()) && (hidden.get(slug(id)) ?? true);
  };
}

function sampleOf(when: Condition, { calendar }: FantasyWorld, placer: Placer): number[] {
  const year = calendar.days.ordinalAt(calendar.start);
  return placer.days(
    when,
    calendar.days.before(year),
    calendar.days.before(year + SAMPLE.years),
    SAMPLE.days,
  );
}

/** With a least gap between its repeats, an event keeps the first of each cluster of its days. */
function spaced(when: Condition, gap: number, world: FantasyWorld, placer: Placer): Condition {
  const days = sampleOf(when, world, placer);
  let [kept, isThinned] = [-Infinity, false];
  for (const [index, day] of days.entries()) {
    if (day - kept < gap) isThinned = true;
    else if (day - (days[index - 1] ?? -Infinity) >= gap) kept = day;
    else cannot("It leaves a gap that counts from its last repeat, which ours cannot.");
  }
  return isThinned || days.length === 0 ? all(when, not(after(when, 1, gap - 1))) : when;
}

/** Easter is built from the moon, which only the church's tables put right in every year. */
function asEaster(when: Condition, world: FantasyWorld, placer: Placer): Condition {
  const kinds = termsOf(when).map(({ kind }) => kind);
  if (!isEarth(world.calendar) || !kinds.includes("moon") || !kinds.includes("weekday"))
    return when;
  const easter: Condition = { kind: "easter" };
  const [days, easters] = [sampleOf(when, world, placer), sampleOf(easter, world, placer)];
  const agreed = easters.filter((day) => days.includes(day)).length;
  return agreed > 0.75 * Math.max(days.length, easters.length) ? easter : when;
}

export function readFantasyEvents(world: FantasyWorld, collector: NoteCollector): void {
  const { file, calendar } = world;
  const settings = file.at("static_data").at("settings");
  const categories = file.at("categories").or(file.at("event_categories")).list();
  const isHiddenEvent = categorySecrecy(categories, hidesEvents);
  const isHiddenEra = categorySecrecy(categories, hidesEras);
  const allHidden = settings.at("hide_events").flag();
  const futureHidden = hidesFuture(settings);
  const names = new Map(
    categories.flatMap((each) =>
      ["id", "name"].map((key) => [slug(each.at(key)), each.at("name")] as const),
    ),
  );
  const events = file.at("events").list();
  const isHidden = (event: JsonValue): boolean =>
    event.at("settings").at("hide").flag() || isHiddenEvent(event);
  /** The secret events, and those that follow one. */
  const telling = new Set<JsonValue>();

  const daysOf = remembering((event: JsonValue): Condition => {
    const data = event.at("data");
    const given = data.at("date");
    if (isHidden(event)) telling.add(event);
    if (given.at(0).given) {
      const date = {
        year: given.at(0).whole(),
        month: given.at(1).whole() + 1,
        day: given.at(2).whole(),
      };
      if (!hasDate(calendar, date)) cannot(`The calendar has no ${writeDate(date)}.`);
      return { kind: "dayNumber", is: [countedDay(calendar, date)] };
    }
    const own = fantasyCondition(data.at("conditions"), world, (index) => {
      const other =
        events[data.at("connected_events").at(index).whole(-1)] ??
        cannot("It follows an event that is not in the file.");
      const days = daysOf(other);
      if (telling.has(other)) telling.add(event);
      return days;
    });
    const when = asEaster(own, world, collector.placer);
    const gap = data.at("limited_repeat").flag()
      ? Math.ceil(data.at("limited_repeat_num").number(0))
      : 0;
    return gap > 1 ? spaced(when, gap, world, collector.placer) : when;
  });

  const add = (event: JsonValue, hidden: boolean, placed: Placed): void => {
    const toCome = typeof placed !== "string" && placed.some(({ first }) => first > calendar.start);
    const secret = hidden || allHidden || (futureHidden && toCome);
    const title = decodeEntities(event.at("name").text());
    const text = typeof placed === "string" ? "" : htmlToText(event.at("description").text());
    const id = categoryId(event);
    const name = /^([-−]1)?$/.test(id.text()) ? undefined : names.get(slug(id));
    collector.add({ title, text, category: name && decodeEntities(name.text()), secret }, placed);
  };
  for (const event of events) {
    const data = event.at("data");
    const days = data.at("has_duration").flag() ? Math.max(1, data.at("duration").whole(1)) : 1;
    const placed = collector.attempt(() => collector.placer.place(daysOf(event), days));
    if (typeof placed !== "string" && telling.has(event) && !isHidden(event))
      collector.skip(decodeEntities(event.at("name").text()), FOLLOWS_SECRET);
    // One that is hidden from everyone only serves other events, which stay open.
    const isHelper = event.at("settings").at("hide_full").flag();
    add(event, isHelper || isHidden(event) || telling.has(event), placed);
  }
  for (const era of file.at("static_data").at("eras").list()) {
    const is = (setting: string): boolean => era.at("settings").at(setting).flag();
    if (!is("show_as_event") || is("starting_era")) continue;
    const hidden = settings.at("hide_eras").flag() || isHiddenEra(era);
    add(era, hidden, onDate(calendar, dateIn(era.at("date"), "timespan")));
  }
}
