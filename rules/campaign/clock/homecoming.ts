import { capitalised } from "../../core/words.ts";
import { formatPeriod } from "../../otherworlds/absence.ts";
import { type Chronicle, rollAbsence } from "../../otherworlds/digest.ts";
import { SLACK } from "../../otherworlds/trip.ts";
import type { Draft } from "../draft.ts";
import type { Digest, Journey } from "../entities.ts";
import { namesOf, seenId } from "../kinds.ts";
import type { Sight } from "../sight.ts";
import { dayAt, formatSeconds } from "../times.ts";
import type { Dice } from "./dice.ts";
import { Schedule } from "./events.ts";

const ITEMISED = 200;

/** Names a party for its dice. */
export function partyKey(draft: Draft, { members, world }: Journey): string[] {
  const [first = ""] = members.flatMap((id) => draft.get("characters", id)?.dice ?? []).sort();
  return [first, world];
}

export function tellOfJourney(
  draft: Draft,
  journey: Journey,
  say: (names: string, sight: Sight) => string,
  unseenBy?: string[],
): void {
  const [text = "", open] = [draft.gmSight, draft.openSight].map((sight) =>
    capitalised(say(namesOf(sight, journey.members) || "the travellers", sight)),
  );
  if (!seenId(draft.openSight, "journeys", journey.id)) draft.tell({ text });
  else draft.tell({ text, open: open === text || open, about: ["journeys", journey.id], unseenBy });
}

function rollHappenings(draft: Draft, journey: Journey, dice: Dice): Digest["happenings"] {
  const { lengths } = draft.calendar;
  const away = (draft.time - journey.departedAt) * SLACK;
  const tableOf = (name: string): readonly string[] | undefined =>
    draft.get("lists", name)?.entries;
  const { world, personal } = rollAbsence(
    {
      months: Math.floor(away / lengths.month),
      years: Math.floor(away / lengths.year),
      travellers: journey.members.flatMap((id) => draft.get("characters", id)?.name ?? []),
      worldTable: tableOf("world"),
      personalTable: tableOf("personal"),
    },
    dice.roller([...partyKey(draft, journey), "absence"], true),
  );
  const entries = (unit: "Month" | "Year", { earlier, recent }: Chronicle): Digest["happenings"] =>
    [...earlier, ...recent].map((each) => ({
      period: formatPeriod(unit, each),
      event: each.event,
    }));
  return [
    ...entries("Month", world),
    ...personal.flatMap(({ traveller, ...own }) =>
      entries("Year", own).map((entry) => ({ traveller, ...entry })),
    ),
  ];
}

function missedNotes(draft: Draft, journey: Journey): Omit<Digest, "happenings"> {
  const schedule = new Schedule(draft);
  const [left, back] = [dayAt(journey.departedAt), dayAt(draft.time)];
  const missed: Digest["missed"] = [];
  let more = 0;
  for (const notes of schedule.daysAfter(left)) {
    if (notes[0].day > back) break;
    for (const { day, title } of notes) {
      if (missed.length < ITEMISED) missed.push({ day, title });
      else more++;
    }
  }
  const repeats = schedule.repeatsBetween(left, back);
  more += Math.max(0, repeats.length - ITEMISED);
  const counted = repeats
    .slice(0, ITEMISED)
    .map(({ note, count }) => ({ title: note.title, count }));
  return { missed, more, repeats: counted };
}

/** Brings a party home now, and writes the GM's digest of what they missed. */
export function arrive(draft: Draft, journey: Journey, dice: Dice): void {
  dice.atOnce(() => {
    const digest = {
      ...missedNotes(draft, journey),
      happenings: rollHappenings(draft, journey, dice),
    };
    const last = draft
      .all("journeys")
      .reduce((most, each) => Math.max(most, each.homeOrder ?? 0), 0);
    const home = { arrivedAt: draft.time, homeOrder: last + 1, goal: undefined, digest };
    draft.put("journeys", { ...journey, ...home });
  });
  const { calendar, time } = draft;
  const lived = formatSeconds(calendar, journey.stay);
  tellOfJourney(draft, journey, (names, sight) => {
    const gone = sight.gm
      ? ` At home it has been ${formatSeconds(calendar, time - journey.departedAt)}.`
      : "";
    return `Home from ${capitalised(journey.world)}, ${lived} older: ${names}.${gone}`;
  });
  draft.homecoming = draft.lines.at(-1);
  const late = time - (journey.dueAt ?? time);
  if (late > 0) {
    const passed = formatSeconds(calendar, late);
    draft.tell({ text: `The dice would have had them back ${passed} ago, so they arrive now.` });
  }
}
