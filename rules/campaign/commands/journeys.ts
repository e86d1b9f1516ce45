import { listField } from "../../core/collections.ts";
import { optional } from "../../core/field.ts";
import { Refusal, under } from "../../core/refusal.ts";
import { choiceField } from "../../core/scalars.ts";
import { capitalised } from "../../core/words.ts";
import muspel from "../../otherworlds/muspel.ts";
import { explainDice } from "../../otherworlds/report.ts";
import { type Bracket, rollFaerie, rollMuspel } from "../../otherworlds/trip.ts";
import type { Line } from "../change.ts";
import { Dice, diceFields } from "../clock/dice.ts";
import { partyKey, tellOfJourney } from "../clock/homecoming.ts";
import { Whereabouts } from "../clock/jobs.ts";
import { checkNoThrow, runClock } from "../clock/run.ts";
import { defineCommand } from "../command.ts";
import { compareRows } from "../delta.ts";
import type { Draft } from "../draft.ts";
import { type Character, type Journey, worlds } from "../entities.ts";
import { campaignLimits, spanField, thingField } from "../inputs/common.ts";
import { titleOf } from "../kinds.ts";
import { againstRules } from "../refusals.ts";
import { sameName } from "../same.ts";
import { the } from "../tables.ts";
import { checkTime, formatSeconds, HOUR, readSpan } from "../times.ts";
import { believedTime, timeFor, unseenId, veilsIn } from "../veils.ts";
import { activitiesOf } from "./characters.ts";
import { labelFields } from "./keeping.ts";

const gm = { role: "gm", system: "otherworlds" } as const;
const journeyField = optional(
  thingField("journeys", "Party", "Needed only where there are several."),
);

/** A party that is away: by id, by label, by its world's name, or as the only one. */
export function awayParty(draft: Draft, typed: string | undefined, field: string): Journey {
  const away = veilsIn(draft).filter(({ dueAt }) => dueAt === undefined);
  const fitting = away.filter(({ world }) => typed === undefined || sameName(world, typed));
  if (fitting.length > 1)
    throw new Refusal("bad-input", field, "Several parties are away.", "Give its id.");
  const journey =
    fitting[0] ?? (typed === undefined ? undefined : draft.find("journeys", typed, field));
  if (journey && journey.dueAt === undefined) return journey;
  const reason = journey ? "That party has already set out for home." : "No party is away.";
  return againstRules(field, reason, "Send one first.");
}

/** The copies and books that some characters' queues call for, and that are free to go. */
function luggageOf(draft: Draft, members: readonly Character[]): string[] {
  const whereabouts = new Whereabouts(draft.gmSight);
  return members.flatMap((character) =>
    activitiesOf(draft, character).flatMap((activity) => {
      const allotted = whereabouts.allot({ character, activity }, true);
      const { copy, books = [] } = allotted.activity;
      return allotted.waiting ? [] : copy ? [copy] : books;
    }),
  );
}

function pack(draft: Draft, typed: string, field: string): string {
  const tome = draft.lookUp("tomes", typed, field);
  const thing = tome
    ? draft
        .all("copies")
        .filter((copy) => copy.tome === tome.id)
        .sort((a, b) => Number(a.secret) - Number(b.secret) || compareRows(a, b))[0]
    : draft.lookUp("copies", typed, field);
  const { id } = thing ?? draft.find("books", typed, field);
  if (!new Whereabouts(draft.gmSight).journeyOf(id)) return id;
  const title = titleOf(draft.gmSight, thing ? "copies" : "books", id);
  return againstRules(field, `${title} is already in another world.`, "Leave it out.");
}

function rollHomeSeconds(draft: Draft, journey: Journey, dice: Dice, bracket?: Bracket): number {
  const { lengths } = draft.calendar;
  const stay = journey.stay / HOUR;
  const roller = dice.roller([...partyKey(draft, journey), "return"]);
  let seconds = 0;
  dice.atOnce(() => {
    const trip =
      journey.world === "faerie"
        ? rollFaerie(stay, the(draft, "settings").ripVanWinkle, roller, lengths)
        : rollMuspel(stay, roller, lengths, bracket);
    draft.tell({ text: explainDice(stay, trip, lengths).join(" ") });
    seconds = Math.round(trip.homeHours * HOUR);
  });
  return seconds;
}

export const journeyCommands = {
  "journey.depart": defineCommand({
    ...gm,
    about: "Sends a party to Faerie or Muspel, where it lives on its own clock.",
    fields: {
      world: choiceField({
        label: "To",
        options: worlds.map((value) => ({ value, label: capitalised(value) })),
      }),
      characters: listField(thingField("characters", "Traveller"), {
        label: "Travellers",
        min: 1,
        max: campaignLimits.characters,
      }),
      carry: optional(
        listField(thingField("carried", "Tome, copy or book"), {
          label: "They carry",
          help: "What their queues call for, if left out.",
          max: 200,
        }),
      ),
      ...labelFields,
    },
    decide({ world, characters, carry }, draft) {
      const whereabouts = new Whereabouts(draft.gmSight);
      const travellers = characters.map((typed, at) => {
        const character = draft.find("characters", typed, `characters.${at}`);
        if (!whereabouts.journeyOf(character.id)) return character;
        return againstRules(
          `characters.${at}`,
          `${character.name} is already away.`,
          "Bring them home first.",
        );
      });
      checkNoThrow(draft, undefined);
      const members = [...new Set(travellers.map(({ id }) => id))];
      const carried =
        carry?.map((typed, at) => pack(draft, typed, `carry.${at}`)) ??
        luggageOf(draft, travellers);
      const veils = veilsIn(draft);
      if (veils.length >= campaignLimits.veils) {
        const reason = `The dates of ${campaignLimits.veils} journeys are still secret.`;
        throw new Refusal("too-large", "", reason, "Reveal the date to those who are home.");
      }
      const seen = veils.filter((veil) => veil.members.some((id) => members.includes(id)));
      const portents = draft.calendar.definition.signs?.portents?.length ?? 0;
      const seems = veils.map((veil) => [veil.id, believedTime(draft, veil)]);
      const unseenBy = veils
        .map((veil) => veil.id)
        .filter((veil) => members.some((id) => draft.get("unseen", unseenId(veil, "lives", id))));
      const journey = {
        id: draft.newId(),
        world,
        order: draft.all("journeys").reduce((most, { order }) => Math.max(most, order), 0) + 1,
        members,
        carried: [...new Set(carried)],
        departedAt: draft.time,
        believedAt: timeFor(draft, members),
        seems: seems.length > 0 ? Object.fromEntries(seems) : undefined,
        unseenBy: unseenBy.length > 0 ? unseenBy : undefined,
        portents: Math.min(portents, ...seen.map((veil) => veil.portents)),
        stay: 0,
        revealed: false,
      };
      // They leave at this moment, so the clock cannot be undone from under them.
      draft.put("clock", the(draft, "clock"));
      draft.put("journeys", journey);
      tellOfJourney(draft, journey, (names) => `Gone to ${capitalised(world)}: ${names}.`);
      return journey.id;
    },
  }),

  "journey.return": defineCommand({
    ...gm,
    about: "Brings a party home. The dice settle how long has passed, and home catches up.",
    fields: {
      id: journeyField,
      homeTime: optional(
        spanField({ label: "Time at home", help: "In place of the dice.", advanced: true }),
      ),
      bracket: muspel.inputs.bracket,
      faces: diceFields.faces,
      secretFaces: diceFields.secretFaces,
      afresh: diceFields.afresh,
    },
    decide({ id, homeTime, bracket, ...orders }, draft) {
      const journey = awayParty(draft, id, "id");
      checkNoThrow(draft, journey.id);
      checkNoThrow(draft, undefined);
      const dice = new Dice(draft, orders);
      const first = draft.lines.length;
      const rolls = homeTime === undefined && journey.stay > 0;
      const seconds = rolls
        ? rollHomeSeconds(draft, journey, dice, bracket)
        : readSpan(draft.calendar, homeTime ?? "0", "homeTime");
      const dueAt = under("homeTime", () =>
        checkTime(draft.calendar, journey.departedAt + seconds),
      );
      draft.put("journeys", { ...journey, dueAt });
      runClock(draft, dice, { goal: Math.max(draft.time, dueAt), catchingUp: true });
      // A change is known by its first line.
      const home = draft.lines.indexOf(draft.homecoming as Line, first);
      if (home >= 0) draft.lines.splice(first, 0, ...draft.lines.splice(home, 1));
      dice.finish();
    },
  }),

  "journey.reveal": defineCommand({
    ...gm,
    about: "Lets travellers who are home learn the true date.",
    fields: { id: optional(thingField("journeys", "Party", "All who are home, if left out.")) },
    decide({ id }, draft) {
      const home = veilsIn(draft).filter(({ arrivedAt }) => arrivedAt !== undefined);
      const byWorld = home.filter(({ world }) => id === undefined || sameName(world, id));
      const named =
        byWorld.length > 0 || id === undefined ? undefined : draft.find("journeys", id, "id");
      const journeys = named ? home.filter((each) => each.id === named.id) : byWorld;
      if (journeys.length === 0) {
        againstRules(
          "id",
          "No such travellers are home and waiting to learn the date.",
          "Bring them home first.",
        );
      }
      for (const journey of journeys) {
        draft.put("journeys", { ...journey, revealed: true });
        for (const row of draft.all("unseen"))
          if (row.journey === journey.id) draft.remove("unseen", row.id);
      }
      draft.put("clock", the(draft, "clock"));
      const unseenBy = veilsIn(draft).map((veil) => veil.id);
      for (const journey of journeys) {
        const gone = formatSeconds(
          draft.calendar,
          (journey.arrivedAt as number) - journey.departedAt,
        );
        tellOfJourney(
          draft,
          journey,
          (names) => `The date is revealed to ${names}: they were gone for ${gone}.`,
          unseenBy,
        );
      }
    },
  }),
};
