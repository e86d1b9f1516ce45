import { anchorNames } from "../../calendar/anchors.ts";
import type { Calendar } from "../../calendar/calendar.ts";
import { dateOf } from "../../calendar/dates.ts";
import { writeDate } from "../../calendar/day.ts";
import { dateField } from "../../calendar/fields.ts";
import { checkRepeat } from "../../calendar/occurrences.ts";
import { readDate } from "../../calendar/reading.ts";
import { readTimeOfDay, writeTimeOfDay } from "../../calendar/time-of-day.ts";
import { foldName, noteFields, proseField, splitDate } from "../../campaign/engine.ts";
import { optional, readField } from "../../core/field.ts";
import { Refusal, under } from "../../core/refusal.ts";
import { textField } from "../../core/scalars.ts";
import type { NoteRow } from "../contents.ts";
import { inAnchorOrder, noteKey, withAnchorTitles } from "./anchors.ts";
import { readRepeat, writeRepeat } from "./repeats.ts";
import { addRows, byId, defineFormat, SECRET_ALIASES, secretColumn } from "./table.ts";

function written(calendar: Calendar, dayNumber: number): string {
  return writeDate(dateOf(calendar, dayNumber));
}

function dayIn(calendar: Calendar, cell: string): number {
  return readDate(calendar, splitDate(calendar, cell)[0]);
}

function hourIn(calendar: Calendar, cell: string): string {
  // A workbook's time comes as the minutes since midnight, on Earth's clock.
  const typed = cell.replace(/^([\d.]+) min$/, (_, count) => {
    const minutes = Math.round(count);
    return `${Math.floor(minutes / 60)}:${`${minutes % 60}`.padStart(2, "0")}`;
  });
  return writeTimeOfDay(calendar, readTimeOfDay(calendar, typed));
}

function daysTo(end: number, first: number, stated: number | undefined): number {
  const days = end - first + 1;
  if (days < 1) throw new Refusal("bad-input", "", "It ends before it starts.", "End it later.");
  if (days === (stated ?? days)) return readField(noteFields.days, days);
  const reason = `That makes ${days} days, but the row also says ${stated}.`;
  throw new Refusal("bad-input", "", reason, "Give only one of them.");
}

export const notes = defineFormat<NoteRow>()({
  columns: {
    title: noteFields.title,
    date: dateField({ label: "Date" }),
    time: noteFields.time,
    text: noteFields.text,
    category: noteFields.category,
    secret: secretColumn,
    days: optional(noteFields.days),
    end: optional(dateField({ label: "Last day" })),
    repeat: optional(textField({ label: "Repeats", max: 20_000 })),
    until: optional(dateField({ label: "Repeats until" })),
    faction: noteFields.faction,
    status: noteFields.status,
    stops: optional(noteFields.stops),
    factionNote: proseField("Faction's note"),
    factionSecret: secretColumn,
  },
  aliases: {
    title: "event, name, subject, summary, note, notes, what",
    date: "start date, start, when",
    time: "start time, hour, time of day",
    text: "description, details, body, note, notes",
    category: "categories, tag",
    secret: SECRET_ALIASES,
    end: "end date, last day",
    repeat: "repeats, recurs, recurrence",
    until: "repeat until, repeats until",
    stops: "stops the clock",
  },
  needs: ["date"],
  coded: ["repeat", "time"],
  dates: ["date", "end", "until"],

  toRow({ date, time, days, end, repeat: rule, until, ...rest }, { calendar, ignore }) {
    const first = under("date", () => dayIn(calendar, date));
    const hour = time ?? splitDate(calendar, date)[1];
    const note: NoteRow = {
      ...rest,
      date: written(calendar, first),
      ...(hour && { time: under(time ? "time" : "date", () => hourIn(calendar, hour)) }),
      days: end ? under("end", () => daysTo(dayIn(calendar, end), first, days)) : (days ?? 1),
    };
    if (!rule) {
      if (until) ignore("until");
      return note;
    }
    const endless = under("repeat", () => readRepeat(calendar, rule));
    const repeat = until
      ? { ...endless, until: under("until", () => dayIn(calendar, until)) }
      : endless;
    // The notes that it follows may be further down, or in the campaign.
    if (anchorNames(repeat).length === 0)
      under("repeat", () => checkRepeat(calendar, first, repeat));
    return { ...note, repeat };
  },

  toCells({ repeat, ...note }, calendar) {
    if (!repeat) return note;
    const { until, ...endless } = repeat;
    const last = until === undefined ? undefined : written(calendar, until);
    return { ...note, repeat: writeRepeat(calendar, endless), until: last };
  },

  rowsIn(view) {
    const factions = byId(view.factions);
    return withAnchorTitles(view.notes).map((note) => {
      const { name, note: factionNote, secret } = factions.get(note.faction) ?? {};
      return { ...note, faction: name, factionNote, factionSecret: name ? !!secret : undefined };
    });
  },
  tellsDate: true,
  leavesOut:
    "the calendar itself, who wrote each note, factions that have no notes, and a repeat that follows a note which has gone",
  keyOf: noteKey,
  isSecretByDefault: () => true,
  stated: (note, columns) =>
    columns.includes("days") || columns.includes("end") ? note : { ...note, days: undefined },

  commands({ added, changed }, view) {
    const held = new Map(view.factions.map(({ id, name }) => [foldName(name), id]));
    const factionOf = new Map(view.notes.map(({ id, faction }) => [id, faction]));
    const factions = new Map<string, object>();
    const rows = inAnchorOrder(added, changed, view.notes).map(
      ({ factionNote: note, factionSecret, ...row }) => {
        const name = row.faction;
        const known = name ? held.get(foldName(name)) : "id" in row && factionOf.get(row.id ?? "");
        // Only an update changes a faction that is there already.
        const faction = known ? "id" in row && { id: known } : name && { name };
        const key = known || foldName(name ?? "");
        if (faction && (note ?? factionSecret) !== undefined) {
          const { secret, ...earlier }: { secret?: boolean } = factions.get(key) ?? faction;
          factions.set(key, { note, ...earlier, secret: secret || (factionSecret ?? secret) });
        }
        return row;
      },
    );
    return [...addRows("faction.add", [...factions.values()]), ...addRows("note.add", rows)];
  },
});
