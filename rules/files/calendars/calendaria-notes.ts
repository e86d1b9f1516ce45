import type { Condition } from "../../calendar/condition.ts";
import { placeOf, weekdayOn, yearOpensOn } from "../../calendar/dates.ts";
import { writeDate } from "../../calendar/day.ts";
import { capitalised } from "../../core/words.ts";
import type { JsonValue } from "../json.ts";
import { type CalendariaWorld, calendariaCondition, inLeapYears } from "./calendaria-conditions.ts";
import { festivalDate, isHidden, monthLengths } from "./calendaria-days.ts";
import { all, cannot, not, onDay, remembering } from "./conditions.ts";
import { calendariaDate, countedDay, hasDate } from "./frame.ts";
import { foundryText, hasSecretBlock } from "./html.ts";
import { isKey, wordsOf } from "./names.ts";
import {
  FOLLOWS_SECRET,
  type NoteCollector,
  type NoteContent,
  type Placed,
  startTimeOf,
} from "./notes.ts";

const MOST_COUNTED = 1000;

function placeFestival(
  festival: JsonValue,
  world: CalendariaWorld,
  collector: NoteCollector,
): Placed {
  const { calendar, source } = world;
  const date = festivalDate(festival, monthLengths(source));
  const tree = festival.at("conditionTree");
  const year = calendar.definition.start?.year ?? 1;
  const start = countedDay(calendar, { year, month: 1, day: 1, ...date });
  const linked = (): never => cannot("It follows a note that is not in the file.");
  const ownDays = (): Condition => {
    const day = date ? onDay(date.month, date.day) : cannot("It has no date.");
    return festival.at("leapYearOnly").flag() ? all(inLeapYears(world), day) : day;
  };
  let when = tree.given ? calendariaCondition(tree, { ...world, start, linked }) : ownDays();
  // A day that only leap years have needs no test of the year.
  if (date && date.day > (monthLengths(source)[date.month - 1] ?? 0) && when.kind === "all")
    when = all(...when.of.filter(({ kind }) => kind !== "daysInYear"));
  const days = Math.max(1, festival.at("duration").whole(1));
  const leapDays = Math.max(1, festival.at("leapDuration").whole(days));
  if (leapDays === days) return collector.placer.place(when, days);
  const leap = inLeapYears(world);
  return [
    ...collector.placer.place(all(when, not(leap)), days),
    ...collector.placer.place(all(when, leap), leapDays),
  ];
}

/** Older exports have no `system`, and name a plain repeat. */
function namedRepeat(data: JsonValue, { calendar }: CalendariaWorld): Condition | undefined {
  const { month, day } = calendariaDate(data.at("startDate"), 1);
  const repeat = data.at("repeat").keyword() || "never";
  if (repeat === "never") return undefined;
  if (data.at("repeatInterval").whole(1) > 1) cannot();
  if (repeat === "daily") return all();
  if (repeat === "yearly") return onDay(month, day);
  if (repeat === "monthly") return { kind: "dayOfMonth", is: [day] };
  const place = placeOf(calendar, countedDay(calendar, calendariaDate(data.at("startDate"), 1)));
  const weekday = weekdayOn(place.monthShape, place.day, yearOpensOn(calendar, place.ordinal));
  return repeat === "weekly" && weekday !== null
    ? { kind: "weekday", is: [weekday + 1] }
    : cannot();
}

export function readCalendariaNotes(world: CalendariaWorld, collector: NoteCollector): void {
  const { file, source, calendar } = world;
  const notes = file.at("notes").or(source.at("notes")).list();
  const dataOf = (note: JsonValue): JsonValue =>
    note.at("system").given ? note.at("system") : note;
  const byId = new Map(notes.map((note) => [note.at("id").text(), note]));
  const presets = new Map(
    file
      .at("customPresets")
      .or(file.at("settings").at("customPresets"))
      .list()
      .map((preset) => [preset.at("id").text(), preset]),
  );
  const presetsOf = (note: JsonValue): string[] =>
    dataOf(note)
      .at("categories")
      .list()
      .map((id) => id.text());
  const followsSecret = new Set<JsonValue>();
  const isSecret = (note: JsonValue): boolean =>
    isHidden(dataOf(note)) ||
    presetsOf(note).some(
      (id) => presets.has(id) && isHidden((presets.get(id) as JsonValue).at("overrides")),
    );
  const dayOf = (date: JsonValue): number => countedDay(calendar, calendariaDate(date, 1));

  const daysOf = remembering((note: JsonValue): Condition => {
    const data = dataOf(note);
    if (!data.at("startDate").given) cannot("It has no date.");
    const date = calendariaDate(data.at("startDate"), 1);
    if (!hasDate(calendar, date)) cannot(`The calendar has no ${writeDate(date)}.`);
    const [start, tree, end] = [
      countedDay(calendar, date),
      data.at("conditionTree"),
      data.at("repeatEndDate"),
    ];
    const linked = (id: string): Condition => {
      const other = byId.get(id) ?? cannot("It follows a note that is not in the file.");
      const days = daysOf(other);
      if (isSecret(other) || followsSecret.has(other)) followsSecret.add(note);
      return days;
    };
    const when = tree.at("type").given
      ? calendariaCondition(tree, { ...world, start, linked })
      : namedRepeat(data, world);
    if (!when) return { kind: "dayNumber", is: [start] };
    let max = end.at("year").given ? dayOf(end) : undefined;
    const times = data.at("maxOccurrences").whole(0);
    if (times > MOST_COUNTED) cannot();
    if (times > 0) max = collector.placer.days(when, start, max ?? Infinity, times).at(-1) ?? start;
    return all(when, { kind: "dayNumber", min: start, ...(max !== undefined && { max }) });
  });

  const add = (
    title: string,
    html: string,
    place: () => Placed,
    isShut: () => boolean,
    more: Pick<NoteContent, "time" | "category">,
  ): void => {
    const placed = collector.attempt(place);
    const hasSecrets = !isShut() && hasSecretBlock(html);
    if (hasSecrets) collector.skip(title, "Part of it is secret, so all of it is secret here.");
    const text = isKey(html) ? "" : foundryText(html);
    collector.add({ title, text, ...more, secret: isShut() || hasSecrets }, placed);
  };

  // A festival is copied into a note, which the GM may since have changed.
  const copied = new Set(
    notes.map((note) => dataOf(note).at("linkedFestival").at("festivalKey").value),
  );
  for (const festival of source.at("festivals").members()) {
    if (copied.has(festival.key)) continue;
    const place = (): Placed => placeFestival(festival, world, collector);
    add(
      wordsOf(festival.at("name"), "Festival"),
      festival.at("description").text(),
      place,
      () => isHidden(festival),
      { category: "Festival" },
    );
  }
  for (const note of notes) {
    const [data, title] = [dataOf(note), note.at("name").text()];
    const [start, end] = [data.at("startDate"), data.at("endDate")];
    const spanned = end.at("year").given ? dayOf(end) - dayOf(start) + 1 : 1;
    const days = data.at("hasDuration").flag() ? data.at("duration").whole(1) : spanned;
    const names = presetsOf(note).map((id) => {
      const preset = presets.get(id);
      return preset ? wordsOf(preset.at("label").or(preset.at("name")), id) : capitalised(id);
    });
    if (data.at("linkedFestival").given) names.push("Festival");
    add(
      title,
      note.at("content").text(),
      () => collector.placer.place(daysOf(note), Math.max(1, days)),
      () => isSecret(note) || followsSecret.has(note),
      { time: startTimeOf(data), category: collector.categoryOf(title, names) },
    );
    if (followsSecret.has(note) && !isSecret(note)) collector.skip(title, FOLLOWS_SECRET);
  }
}
