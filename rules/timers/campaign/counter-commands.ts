import {
  characterField,
  defineCommand,
  defineEdit,
  defineRemove,
  labelFields,
  nameField,
  say,
  spanField,
  type Transaction,
  thingField,
} from "../../campaign/engine.ts";
import { optional } from "../../core/field.ts";
import { Refusal } from "../../core/refusal.ts";
import { formatNumber } from "../../core/words.ts";
import { called, findToActOn, ownerOf } from "./access.ts";
import {
  amountField,
  type Counter,
  caughtUp,
  changeCounter,
  counterSettings,
  haltedCounter,
} from "./counters.ts";
import { readPeriod } from "./period.ts";
import {
  begin,
  keepLastSeen,
  monthsFrom,
  ownerClock,
  tell,
  touchClock,
  write,
} from "./stopwatch.ts";

export const counterFields = {
  name: nameField("Name"),
  value: amountField("Value"),
  change: optional(amountField("Changes by", "Below 0 for what is used up.")),
  every: optional(spanField({ label: "Every", help: "A day, if left out." }, "1 day")),
  ...counterSettings,
};

function refuse(field: string, reason: string, fix: string): never {
  throw new Refusal("bad-input", field, reason, fix);
}

function check(counter: Counter, value: number | undefined): Counter {
  const { min = -Infinity, max = Infinity } = counter;
  if (min > max) refuse("max", "The most is below the least.", "Swap them.");
  if (value !== undefined && (value < min || value > max))
    refuse("value", `${formatNumber(value)} is outside its bounds.`, "Change it, or them.");
  return counter;
}

/** With its first change one period from now. */
function restarted(tx: Transaction, counter: Counter, typed: string | undefined): Counter {
  const fresh = { ...counter, elapsed: 0, counted: 0 };
  const every = typed ?? (counter.change ? "1 day" : undefined);
  if (every === undefined)
    return { ...fresh, every, period: undefined, origin: undefined, since: undefined };
  const time = monthsFrom(tx, counter.character);
  const since = ownerClock(tx, counter.character);
  return { ...fresh, ...readPeriod(tx.calendar, time, every), since };
}

export const counterCommands = {
  "counter.add": defineCommand({
    about: "Adds a counter, which can change as time passes.",
    bulk: true,
    fields: { ...counterFields, character: optional(characterField), ...labelFields },
    decide({ as: _, value, every, character, ...rest }, tx) {
      const runsOut = rest.stops && (rest.change ?? 0) < 0 && value >= 0;
      const row = {
        ...rest,
        min: rest.min ?? (runsOut ? 0 : undefined),
        id: tx.newId(),
        character: ownerOf(tx, character),
        base: value,
        nudged: 0,
        counted: 0,
        elapsed: 0,
      };
      const counter = begin(tx, "counters", restarted(tx, check(row, value), every));
      touchClock(tx, counter);
      const words = say`Added ${!counter.character && "the counter "}${called("counters", counter)}, at ${formatNumber(value)}.`;
      tell(tx, "counters", counter, "counter.added", words);
      return counter.id;
    },
  }),

  "counter.nudge": defineCommand({
    about: "Adds to a counter, or takes from it. Nudges that cross all count.",
    role: "player",
    fields: { id: thingField("counters", "Counter"), by: amountField("By") },
    decide({ id, by }, tx) {
      const counter = findToActOn(tx, "counters", id);
      changeCounter(tx, counter, by);
      touchClock(tx, counter);
    },
  }),

  "counter.edit": defineEdit(
    "counters",
    counterFields,
    { about: "Changes or reveals a counter. A new period counts from now." },
    (tx, current, { value, ...changes }) => {
      keepLastSeen(tx, "counters", current, haltedCounter);
      const next = { ...caughtUp(tx, current), ...changes };
      const isRetimed = "every" in changes || current.since === undefined;
      const fresh = isRetimed && restarted(tx, next, next.every);
      const isNew = fresh && (fresh.every !== current.every || fresh.every === undefined);
      const counter = check(isNew ? fresh : { ...next, every: current.every }, value);
      const set = value === undefined ? counter : { ...counter, base: value - counter.nudged };
      // New bounds take hold at once.
      write(tx, "counters", caughtUp(tx, set));
      touchClock(tx, counter);
    },
  ),

  "counter.remove": defineRemove("counters", { about: "Removes a counter." }, touchClock),
};
