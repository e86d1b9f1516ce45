import {
  awayParty,
  CommandDice,
  checkNoThrow,
  checkTime,
  defineCommand,
  departureFields,
  diceFields,
  isSplit,
  type Journey,
  labelFields,
  leadWithArrival,
  log,
  logJourney,
  newJourney,
  readSpan,
  runClock,
  say,
  spanField,
  type Transaction,
  the,
  thingField,
} from "../../campaign/engine.ts";
import { optional } from "../../core/field.ts";
import { under } from "../../core/refusal.ts";
import { choiceField } from "../../core/scalars.ts";
import { capitalised } from "../../core/words.ts";
import muspel from "../muspel.ts";
import { explainDice } from "../report.ts";
import { type Bracket, rollFaerie, rollMuspel } from "../trip.ts";
import { partyKey } from "./digest.ts";

export const worldField = choiceField({
  label: "To",
  options: (["faerie", "muspel"] as const).map((value) => ({ value, label: capitalised(value) })),
});

function rollHomeSeconds(
  tx: Transaction,
  journey: Journey,
  dice: CommandDice,
  bracket?: Bracket,
): number {
  const { lengths } = tx.calendar;
  const stay = journey.stay / lengths.hour;
  const roller = dice.roller([...partyKey(tx, journey), "return"]);
  let seconds = 0;
  dice.atOnce(() => {
    const trip =
      journey.world === "faerie"
        ? rollFaerie(stay, the(tx, "settings").ripVanWinkle, roller, lengths)
        : rollMuspel(stay, roller, lengths, bracket);
    log(tx, "journey.rolled", "gm", [explainDice(stay, trip, lengths).join(" ")]);
    seconds = Math.round(trip.homeHours * lengths.hour);
  });
  return seconds;
}

export const commands = {
  "journey.depart": defineCommand({
    about: "Sends a party to Faerie or Muspel, where it lives on its own clock.",
    fields: { world: worldField, ...departureFields, ...labelFields },
    decide({ world, ...departure }, tx) {
      const journey = { ...newJourney(tx, departure), world };
      tx.put("journeys", journey);
      logJourney(tx, "journey.begun", journey, (world, names) => say`Gone to ${world}: ${names}.`);
      return journey.id;
    },
  }),

  "journey.return": defineCommand({
    about: "Brings a party home. The dice settle how long has passed, and home catches up.",
    fields: {
      id: optional(thingField("journeys", "Party", "Needed only where there are several.")),
      homeTime: optional(
        spanField({ label: "Time at home", help: "In place of the dice.", advanced: true }),
      ),
      bracket: muspel.inputs.bracket,
      faces: diceFields.faces,
      secretFaces: diceFields.secretFaces,
      afresh: diceFields.afresh,
    },
    decide({ id, homeTime, bracket, ...options }, tx) {
      const journey = awayParty(tx, id, "id", (each) => !isSplit(each));
      checkNoThrow(tx, journey.id);
      checkNoThrow(tx, undefined);
      const dice = new CommandDice(tx, options);
      const first = tx.lines.length;
      const rolls = homeTime === undefined && journey.stay > 0;
      const seconds = rolls
        ? rollHomeSeconds(tx, journey, dice, bracket)
        : readSpan(tx.calendar, homeTime ?? "0", "homeTime");
      const dueAt = under("homeTime", () => checkTime(tx.calendar, journey.departedAt + seconds));
      tx.update("journeys", journey.id, { dueAt });
      runClock(tx, dice, { goal: Math.max(tx.time, dueAt), catchingUp: true });
      leadWithArrival(tx, journey, first);
      dice.finish();
    },
  }),
};
