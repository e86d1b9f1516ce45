import { addDuration } from "../../calendar/moving.ts";
import { Refusal, under } from "../../core/refusal.ts";
import { plural } from "../../core/words.ts";
import { defineCommand, forbidden } from "../command.ts";
import { add, defineEdit, defineRemove } from "../edits.ts";
import { campaignLimits, labelFields, spanField, thingField } from "../fields.ts";
import { believedTimesOf, mapTimes } from "../hidden-date.ts";
import { log } from "../log.ts";
import { find, isId, lookUp } from "../lookup.ts";
import { journeysUnawareOf } from "../sight.ts";
import { checkTime, dayAt, isRelative, readDay, startOfDay } from "../times.ts";
import type { Transaction } from "../transaction.ts";
import { unlessEmpty } from "../values.ts";
import { named, say } from "../words.ts";
import {
  checkLength,
  checkUnfollowed,
  keepingFollowers,
  withAnchorIds,
  withRepeat,
} from "./note-repeats.ts";
import { factionFields, isAuthor, type Note, noteFields, statusIn } from "./notes.ts";

type Own = typeof noteCommands;

declare module "../types.ts" {
  interface Commands extends Own {}
}

const gmOnly = ["faction", "status", "stops"];

/** A date counted from today is counted from everyone's own today, so that it tells nobody's. */
function placed(
  tx: Transaction,
  typed: string,
): Pick<Note, "day" | "believedTimes" | "hiddenFrom"> {
  const { sight } = tx;
  const { calendar, time } = sight;
  const day = readDay(calendar, time, typed, "date");
  if (!isRelative(calendar, typed)) {
    return { day, believedTimes: undefined, hiddenFrom: unlessEmpty(journeysUnawareOf(sight)) };
  }
  const dayFrom = (now: number): number => {
    try {
      return readDay(calendar, now, typed, "date");
    } catch (error) {
      // A refusal would tell the sender that someone else's year lacks the day.
      if (error instanceof Refusal) return dayAt(calendar, now) + day - dayAt(calendar, time);
      throw error;
    }
  };
  return {
    day: dayFrom(tx.time),
    believedTimes: believedTimesOf(
      tx,
      (now) => now + (dayFrom(now) - dayAt(calendar, now)) * calendar.lengths.day,
    ),
    hiddenFrom: undefined,
  };
}

function factionNamed(tx: Transaction, typed: string | undefined): string | undefined {
  if (typed === undefined) return undefined;
  const isName = !typed.startsWith("@") && !isId(typed) && typed.length <= campaignLimits.name;
  const found = (isName ? lookUp : find)(tx, "factions", typed, "faction");
  return found?.id ?? add(tx, "factions", { id: tx.newId(), name: typed, secret: true });
}

/** A faction's note that is still to come is one of its plans, unless it says otherwise. */
function withStatus(tx: Transaction, note: Note): Note {
  const isPlan =
    note.faction && !note.status && !note.repeat && note.day > dayAt(tx.calendar, tx.time);
  return isPlan ? { ...note, status: "planned" } : note;
}

function checkAuthor(tx: Transaction, note: Note): void {
  if (!tx.gm && !isAuthor(note, tx.actor)) forbidden("id", "Another link wrote this note.");
}

export const noteCommands = {
  "note.add": defineCommand({
    about: "Adds a note to the calendar.",
    role: "player",
    gmOnly,
    bulk: true,
    fields: { ...noteFields, ...labelFields },
    decide({ as: _, date = "today", secret, ...input }, tx) {
      const { link, name: author, characters = [] } = tx.actor;
      const place = placed(tx, date);
      const faction = factionNamed(tx, input.faction);
      const note = {
        id: tx.newId(),
        ...input,
        ...place,
        faction,
        repeat: withAnchorIds(tx, input.repeat),
        secret: secret ?? tx.gm,
        ...(!tx.gm && { link, author, authorCharacters: [...characters] }),
      };
      checkLength(note);
      return add(tx, "notes", withRepeat(tx, withStatus(tx, note)));
    },
  }),

  "note.edit": defineEdit(
    "notes",
    noteFields,
    { about: "Changes, moves, reveals or averts a note.", role: "player", gmOnly },
    (tx, current, { date, secret, ...changes }) => {
      checkAuthor(tx, current);
      if ("faction" in changes) changes.faction = factionNamed(tx, changes.faction);
      if (changes.repeat) changes.repeat = withAnchorIds(tx, changes.repeat);
      const place = date === undefined ? undefined : placed(tx, date);
      let note: Note = { ...current, ...changes, ...place };
      if (secret !== undefined) {
        const withheld = secret && tx.gm && !!(current.link ?? current.author);
        note = { ...note, secret, withheld: withheld || undefined };
      }
      const isMoved = note.day !== current.day;
      if (!("status" in changes)) {
        if (isMoved && note.status === "happened") note = { ...note, status: "planned" };
        if (isMoved || changes.faction) note = withStatus(tx, note);
      }
      checkLength(note);
      const save = (): void =>
        tx.put("notes", place || changes.repeat ? withRepeat(tx, note) : note);
      if (changes.repeat?.kind === "when") keepingFollowers(tx, note.id, save);
      else save();
    },
  ),

  "note.remove": defineRemove("notes", { about: "Removes a note.", role: "player" }, (tx, note) => {
    checkAuthor(tx, note);
    checkUnfollowed(tx, note);
  }),

  "faction.add": defineCommand({
    about: "Adds a faction, whose plans are notes.",
    bulk: true,
    fields: { ...factionFields, ...labelFields },
    decide: ({ as: _, ...faction }, tx) => add(tx, "factions", { id: tx.newId(), ...faction }),
  }),

  "faction.edit": defineEdit("factions", factionFields, { about: "Changes or reveals a faction." }),

  "faction.remove": defineRemove("factions", { about: "Removes a faction, keeping its notes." }),

  "faction.shift": defineCommand({
    about: "Moves all of a faction's planned notes together.",
    fields: {
      id: thingField("factions", "Faction"),
      by: spanField({ label: "By", help: "A bare number is days. A minus brings them forward." }),
    },
    decide({ id, by }, tx) {
      const faction = find(tx, "factions", id, "id");
      const sight = tx.gmSight;
      const plans = tx
        .all("notes")
        .filter((note) => note.faction === faction.id && statusIn(sight, note) === "planned");
      const first = plans.reduce((least, { day }) => Math.min(least, day), plans[0]?.day ?? 0);
      const days = under("by", () => addDuration(tx.calendar, first, by)) - first;
      for (const note of plans) {
        under("by", () => checkTime(tx.calendar, startOfDay(tx.calendar, note.day + days)));
        const believedTimes = mapTimes(
          note.believedTimes,
          (time) => time + days * tx.calendar.lengths.day,
        );
        tx.update("notes", note.id, { day: note.day + days, believedTimes });
      }
      const whose = say`${plural(plans.length, "plan")} of ${named("factions", faction.id)}`;
      const moved = `${plural(Math.abs(days), "day")} ${days < 0 ? "earlier" : "later"}`;
      log(tx, "faction.shifted", "gm", say`Moved ${whose} ${moved}.`);
    },
  }),
};
