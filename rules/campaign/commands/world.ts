import { type CalendarChoice, calendarOf, readDefinition } from "../../calendar/calendar.ts";
import { dateOf } from "../../calendar/dates.ts";
import type { CalendarDefinition } from "../../calendar/definition.ts";
import { calendarField } from "../../calendar/fields.ts";
import rumours, { drawRumours } from "../../calendar/rumours.ts";
import { declarePortent, signOf } from "../../calendar/signs.ts";
import { optional } from "../../core/field.ts";
import { choiceField, flagField, textField } from "../../core/scalars.ts";
import { plural } from "../../core/words.ts";
import { Dice, facesFields } from "../clock/dice.ts";
import { defineCommand } from "../command.ts";
import type { Draft } from "../draft.ts";
import { dayField, secretField } from "../inputs/common.ts";
import { entriesField, rumourFields } from "../inputs/notes.ts";
import { settingsFields } from "../inputs/settings.ts";
import { againstRules } from "../refusals.ts";
import { same } from "../same.ts";
import { ONLY, the } from "../tables.ts";
import { checkTime, dayAt, formatTime, readTime } from "../times.ts";
import { veilsHiding } from "../veils.ts";
import { headOf } from "../views/whole.ts";
import {
  add,
  changesTo,
  checkFresh,
  defineEdit,
  defineRemove,
  editable,
  labelFields,
  wasField,
} from "./keeping.ts";

/** A campaign keeps its own copy of a preset, and its own today in place of the start. */
export function ownCalendar(choice: CalendarChoice): CalendarDefinition {
  const { start: _, ...definition } = calendarOf(choice).definition;
  return readDefinition(definition);
}

function setDate(draft: Draft, typed: string, field: string): void {
  const time = readTime(draft.calendar, draft.time, typed, field);
  if (veilsHiding(draft).length > 0) {
    const reason = "Some travellers have yet to come home and learn the date.";
    againstRules(field, reason, "Bring them home and reveal it first.");
  }
  draft.put("clock", { id: ONLY, time });
  draft.tell({ text: `Set the date to ${formatTime(draft.calendar, time)}.`, open: true });
}

export const worldCommands = {
  "campaign.edit": defineCommand({
    about: "Changes the campaign's name, systems, themes or options.",
    role: "gm",
    fields: { ...editable(settingsFields), was: wasField },
    decide(input, draft, given) {
      const current = the(draft, "settings");
      const before = headOf(draft.openSight);
      checkFresh(input.was, headOf(draft.gmSight));
      draft.put("settings", { ...current, ...changesTo(settingsFields, current, input, given) });
      const open = same(before, headOf(draft.openSight)) ? undefined : true;
      draft.tell({ text: "Changed the campaign's settings.", open });
    },
  }),

  "calendar.set": defineCommand({
    about: "Replaces the calendar. Notes and the clock stay on their day numbers.",
    role: "gm",
    fields: {
      calendar: { ...calendarField, default: undefined },
      today: dayField({ label: "Today", help: "Sets the date, with no time passing." }),
      was: wasField,
    },
    decide({ calendar, today, was }, draft) {
      checkFresh(was, headOf(draft.gmSight));
      draft.put("calendar", { id: ONLY, definition: ownCalendar(calendar) });
      draft.tell({ text: "Changed the calendar.", open: true });
      checkTime(draft.calendar, draft.time);
      if (today !== undefined) setDate(draft, today, "today");
    },
  }),

  "clock.set": defineCommand({
    about: "Sets the date by hand, forwards or back. No time passes for anyone.",
    role: "gm",
    fields: { to: { ...dayField({ label: "Date" }), optional: false } },
    decide: ({ to = "today" }, draft) => setDate(draft, to, "to"),
  }),

  "portent.declare": defineCommand({
    about: "Declares the portent that ends the present sign at the next new year.",
    role: "gm",
    system: "calendar",
    fields: { mood: optional(textField({ label: "The mood it sets", max: 200 })) },
    decide({ mood }, draft) {
      const { calendar, time } = draft;
      const day = dayAt(time);
      const next = signOf(calendar.definition, dateOf(calendar, day).year)?.nextSign;
      draft.put("calendar", { id: ONLY, definition: declarePortent(calendar, day, mood) });
      // The portent belongs to this moment, so the clock cannot be undone from under it.
      draft.put("clock", the(draft, "clock"));
      const text = `A portent is seen: the ${next} comes with the new year.${mood ? ` Its mood: ${mood}` : ""}`;
      draft.tell({ text, open: true, unseenBy: veilsHiding(draft) });
    },
  }),

  "table.set": defineCommand({
    about: "Sets the rumour table, or a table of world or personal events for absences.",
    role: "gm",
    fields: {
      table: choiceField({
        label: "Table",
        options: [
          { value: "rumours", label: "Rumours" },
          { value: "world", label: "World events" },
          { value: "personal", label: "Personal events" },
        ],
      }),
      entries: entriesField,
      was: wasField,
    },
    decide({ table: id, entries, was }, draft) {
      checkFresh(was, { entries: draft.get("lists", id)?.entries ?? [] });
      if (entries.length > 0) draft.put("lists", { id, entries });
      else draft.remove("lists", id);
      draft.tell({ text: `Set the ${id} table: ${plural(entries.length, "entry", "entries")}.` });
    },
  }),

  "rumour.draw": defineCommand({
    about: "Draws from the rumour table.",
    role: "gm",
    system: "calendar",
    fields: {
      count: { ...rumours.inputs.count, default: 1 },
      signs: flagField({ label: "With the two rumours of the signs", help: "For Sajavedra." }),
      mode: rumours.inputs.mode,
      secret: secretField(true),
      ...facesFields,
    },
    decide({ count, signs, mode, secret, ...orders }, draft) {
      const table = draft.get("lists", "rumours")?.entries;
      if (!table?.length) againstRules("", "The rumour table is empty.", "Write it first.");
      const dice = new Dice(draft, orders);
      const roller = dice.roller(["rumours"]);
      const one = (): string => table[roller.roll(table.length, "rumour") - 1] as string;
      dice.atOnce(() => {
        const drawn = signs
          ? drawRumours(table, count, mode, roller).map(({ text }) => text)
          : Array.from({ length: count }, one);
        for (const text of drawn) {
          const heard = draft.all("rumours").find((each) => each.text === text);
          if (!heard || (heard.secret && !secret))
            add(draft, "rumours", { id: heard?.id ?? draft.newId(), text, secret });
          else draft.tell({ text: `Heard again: “${text}”` });
        }
      });
      dice.finish();
    },
  }),

  "rumour.add": defineCommand({
    about: "Adds a rumour that has been heard.",
    role: "gm",
    system: "calendar",
    fields: { ...rumourFields, ...labelFields },
    decide: ({ text, secret }, draft) => add(draft, "rumours", { id: draft.newId(), text, secret }),
  }),

  "rumour.edit": defineEdit("rumours", rumourFields, {
    about: "Changes or reveals a rumour.",
    role: "gm",
    system: "calendar",
  }),

  "rumour.remove": defineRemove("rumours", {
    about: "Removes a rumour.",
    role: "gm",
    system: "calendar",
  }),
};
