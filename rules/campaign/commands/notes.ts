import { addDuration } from "../../calendar/moving.ts";
import { checkRepeat } from "../../calendar/occurrences.ts";
import { under } from "../../core/refusal.ts";
import { plural } from "../../core/words.ts";
import { effortOf } from "../clock/events.ts";
import { defineCommand } from "../command.ts";
import type { Draft } from "../draft.ts";
import type { Note } from "../entities.ts";
import { spanField, thingField } from "../inputs/common.ts";
import { factionFields, noteFields } from "../inputs/notes.ts";
import { forbidden } from "../refusals.ts";
import { checkTime, DAY, dayAt, isRelative, readDay } from "../times.ts";
import { believedTime, veilsIn } from "../veils.ts";
import { add, defineEdit, defineRemove, labelFields } from "./keeping.ts";

const gmOnly = ["faction", "status", "stops"];

/** A date counted from today is also counted from each believed today, so as not to tell it. */
function placed(draft: Draft, typed: string): Pick<Note, "day" | "seems"> {
  const { calendar, time } = draft.sight;
  const day = readDay(calendar, time, typed, "date");
  const veils = isRelative(calendar, typed) ? veilsIn(draft) : [];
  const seems = veils.map((veil) => {
    const now = believedTime(draft, veil);
    return [veil.id, now + (readDay(calendar, now, typed, "date") - dayAt(now)) * DAY];
  });
  return { day, seems: veils.length > 0 ? Object.fromEntries(seems) : undefined };
}

function factionNamed(draft: Draft, typed: string | undefined): string | undefined {
  if (typed === undefined) return undefined;
  const isName = !/^(@|[0-9a-f]{16}$)/.test(typed) && typed.length <= 200;
  const found = isName
    ? draft.lookUp("factions", typed, "faction")
    : draft.find("factions", typed, "faction");
  return found?.id ?? add(draft, "factions", { id: draft.newId(), name: typed, secret: true });
}

function checked(draft: Draft, note: Note): Note {
  const { repeat } = note;
  draft.exert(effortOf(draft.calendar, note, 1));
  if (repeat) under("repeat", () => checkRepeat(draft.calendar, note.day, repeat));
  return note;
}

/** A faction's note that is still to come is one of its plans, unless it says otherwise. */
function withStatus(draft: Draft, note: Note): Note {
  const isPlan = note.faction && !note.status && !note.repeat && note.day > dayAt(draft.time);
  return isPlan ? { ...note, status: "planned" } : note;
}

function checkAuthor(draft: Draft, note: Note): void {
  if (!draft.gm && note.link !== draft.actor.link) forbidden("id", "Another link wrote this note.");
}

export const noteCommands = {
  "note.add": defineCommand({
    about: "Adds a note to the calendar.",
    role: "player",
    gmOnly,
    fields: { ...noteFields, ...labelFields },
    decide({ title, date = "today", text, secret, days, repeat, stops, ...input }, draft) {
      const { day, seems } = placed(draft, date);
      const faction = factionNamed(draft, input.faction);
      const { link, name: author } = draft.gm ? { link: undefined, name: undefined } : draft.actor;
      const note = {
        id: draft.newId(),
        title,
        text,
        day,
        seems,
        days,
        repeat,
        faction,
        status: input.status,
        stops,
        secret: secret ?? draft.gm,
        link,
        author,
      };
      return add(draft, "notes", checked(draft, withStatus(draft, note)));
    },
  }),

  "note.edit": defineEdit(
    "notes",
    noteFields,
    { about: "Changes, moves, reveals or averts a note.", role: "player", gmOnly },
    (draft, current, { date, secret = current.secret, ...changes }) => {
      checkAuthor(draft, current);
      if ("faction" in changes) changes.faction = factionNamed(draft, changes.faction);
      const unseenBy = "status" in changes ? undefined : current.unseenBy;
      const place = date === undefined ? undefined : placed(draft, date);
      const edited = { ...current, ...changes, ...place, secret, unseenBy };
      const note = changes.faction && !("status" in changes) ? withStatus(draft, edited) : edited;
      draft.put("notes", place || changes.repeat ? checked(draft, note) : note);
    },
  ),

  "note.remove": defineRemove("notes", { about: "Removes a note.", role: "player" }, checkAuthor),

  "faction.add": defineCommand({
    about: "Adds a faction, whose plans are notes.",
    role: "gm",
    fields: { ...factionFields, ...labelFields },
    decide: ({ as: _, ...faction }, draft) =>
      add(draft, "factions", { id: draft.newId(), ...faction }),
  }),

  "faction.edit": defineEdit("factions", factionFields, {
    about: "Changes or reveals a faction.",
    role: "gm",
  }),

  "faction.remove": defineRemove("factions", {
    about: "Removes a faction, keeping its notes.",
    role: "gm",
  }),

  "faction.shift": defineCommand({
    about: "Moves all of a faction's planned notes together.",
    role: "gm",
    fields: {
      id: thingField("factions", "Faction"),
      by: spanField({ label: "By", help: "A bare number is days. A minus brings them forward." }),
    },
    decide({ id, by }, draft) {
      const faction = draft.find("factions", id, "id");
      const plans = draft
        .all("notes")
        .filter((note) => note.faction === faction.id && note.status === "planned");
      const first = plans.reduce((least, { day }) => Math.min(least, day), plans[0]?.day ?? 0);
      const days = under("by", () => addDuration(draft.calendar, first, by)) - first;
      for (const note of plans) {
        under("by", () => checkTime(draft.calendar, (note.day + days) * DAY));
        const seems =
          note.seems && Object.entries(note.seems).map(([veil, time]) => [veil, time + days * DAY]);
        draft.put("notes", {
          ...note,
          day: note.day + days,
          seems: seems && Object.fromEntries(seems),
        });
      }
      const moved = `${plural(Math.abs(days), "day")} ${days < 0 ? "earlier" : "later"}`;
      draft.tell({ text: `Moved ${plural(plans.length, "plan")} of ${faction.name} ${moved}.` });
    },
  }),
};
