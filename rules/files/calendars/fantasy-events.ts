import type { Calendar } from "../../calendar/calendar.ts";
import type { Repeat } from "../../calendar/repeat.ts";
import type { JsonValue } from "../json.ts";
import { type FantasyWorld, placeConditions } from "./fantasy-conditions.ts";
import { dateIn } from "./frame.ts";
import { decodeEntities, htmlToText } from "./html.ts";
import { type NoteCollector, onDate, type Placed } from "./notes.ts";
import type { Placing } from "./placing.ts";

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
    const settings = event.at("settings");
    const id = event
      .at("event_category_id")
      .or(settings.at("event_category_id"))
      .or(settings.at("event_category"));
    return anyHidden && !/^([-−]1)?$/.test(id.text()) && (hidden.get(slug(id)) ?? true);
  };
}

/** Two turns of a repeat are never fewer days apart than this. */
function leastApart({ definition, shapes }: Calendar, repeat: Repeat | undefined): number {
  const years = shapes.map(({ days }) => days);
  const cutShort = definition.eras?.some(({ endsYear }) => endsYear);
  switch (repeat?.kind) {
    case undefined:
      return Infinity;
    case "days":
      return repeat.every;
    case "moon":
      return Math.floor(definition.moons?.[repeat.moon - 1]?.cycle ?? 1);
    case "yearly":
      return cutShort ? 1 : 2 * Math.min(...years) - Math.max(...years);
    default:
      return 1;
  }
}

/** With a least gap between its repeats, an event that matches several days has only the first. */
function spaced(calendar: Calendar, placings: readonly Placing[], gap: number): Placed {
  const [only, other] = placings;
  if (!only || gap <= 1) return placings;
  if (other || gap < (only.days ?? 1) || gap > leastApart(calendar, only.repeat)) {
    return "It leaves a least gap between repeats, which ours cannot.";
  }
  return [{ ...only, days: 1 }];
}

function placeEvent(data: JsonValue, world: FantasyWorld): Placed {
  const date = data.at("date");
  const matches = date.at(0).given
    ? onDate(world.calendar, {
        year: date.at(0).whole(),
        month: date.at(1).whole() + 1,
        day: date.at(2).whole(),
      })
    : placeConditions(data.at("conditions"), world);
  if (typeof matches === "string") return matches;
  const gap = data.at("limited_repeat").flag() ? data.at("limited_repeat_num").number(0) : 0;
  const placed = spaced(world.calendar, matches, gap);
  if (typeof placed === "string" || !data.at("has_duration").flag()) return placed;
  const duration = Math.max(1, data.at("duration").whole(1));
  return placed.map((each) => ({ ...each, days: (each.days ?? 1) + duration - 1 }));
}

export function readFantasyEvents(world: FantasyWorld, collector: NoteCollector): void {
  const { file, calendar } = world;
  const settings = file.at("static_data").at("settings");
  const categories = file.at("categories").or(file.at("event_categories")).list();
  const isHiddenEvent = categorySecrecy(categories, hidesEvents);
  const isHiddenEra = categorySecrecy(categories, hidesEras);
  const allHidden = settings.at("hide_events").flag();
  const futureHidden = hidesFuture(settings);
  const add = (event: JsonValue, hidden: boolean, placed: Placed): void => {
    const toCome = typeof placed !== "string" && placed.some(({ first }) => first > calendar.start);
    const secret = hidden || allHidden || (futureHidden && toCome);
    const title = decodeEntities(event.at("name").text());
    const text = typeof placed === "string" ? "" : htmlToText(event.at("description").text());
    collector.add({ title, text, secret }, placed);
  };
  for (const event of file.at("events").list()) {
    const placed = event.at("settings").at("hide_full").flag()
      ? "It is hidden from everyone, and only serves other events."
      : placeEvent(event.at("data"), world);
    add(event, event.at("settings").at("hide").flag() || isHiddenEvent(event), placed);
  }
  for (const era of file.at("static_data").at("eras").list()) {
    const is = (setting: string): boolean => era.at("settings").at(setting).flag();
    if (!is("show_as_event") || is("starting_era")) continue;
    const hidden = settings.at("hide_eras").flag() || isHiddenEra(era);
    add(era, hidden, onDate(calendar, dateIn(era.at("date"), "timespan")));
  }
  collector.dropCategories(categories);
}
