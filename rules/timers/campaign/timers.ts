import * as v from "valibot";
import {
  between,
  defineTable,
  nameField,
  type Sight,
  secretField,
  stored,
  storedField,
  type ViewRow,
} from "../../campaign/engine.ts";
import { type Field, type Input, optional } from "../../core/field.ts";
import { flagField } from "../../core/scalars.ts";
import { isSharedLink } from "./access.ts";
import { elapsedOf, isApart, isVisible, limitOf, stopwatchFields } from "./stopwatch.ts";

const CHANCE = /^(\d{1,4}) in (\d{1,4})$/;

/** The highest face that comes up, and the die's sides. */
export function oddsOf(chance: string): [on: number, sides: number] {
  const [, on, sides] = CHANCE.exec(chance) ?? [];
  return [Number(on), Number(sides)];
}

const chanceField: Field<string> = {
  label: "On a chance of",
  help: "It then repeats as a check, rolled behind the screen.",
  control: { kind: "text", placeholder: "1 in 6" },
  expects: 'a chance such as "1 in 6" or "15%"',
  schema: v.pipe(
    v.string(),
    v.check((chance) => {
      const [on, sides] = oddsOf(chance);
      return on >= 1 && on <= sides && sides > 1;
    }),
  ),
  coerce: (given) =>
    typeof given === "string" && given.length < 30
      ? given
          .trim()
          .replace(/\s*%$/, " in 100")
          .replace(/[\s-]*(?:in|\/)[\s-]*d?/i, " in ")
      : given,
};

export const timerSettings = {
  stops: flagField({ label: "Stop the clock", help: "When it runs out, or its check comes up." }),
  repeats: flagField({ label: "Repeat" }),
  chance: optional(chanceField),
  secretLength: flagField({
    label: "Keep its length secret",
    help: "Players see only that it runs.",
  }),
  secret: secretField(false),
};

const fields = {
  ...stopwatchFields,
  name: nameField("Name"),
  /** As it was typed, to light it again. */
  lasts: stored.text,
  seconds: storedField(between(1, Number.MAX_SAFE_INTEGER)),
  /** On its owner's clock. It moves when that is set, which keeps an undo from restoring an old `since`. */
  pausedAt: optional(stored.time),
  /** One that has ended is kept for the chronicle to name. Its `elapsed` then counts from its end. */
  ended: optional(storedField(v.picklist(["out", "stopped"]))),
  table: optional(stored.id),
  ...timerSettings,
};

export type Timer = Input<typeof fields>;
export type TimerView = ViewRow<typeof timers>;

declare module "../../campaign/types.ts" {
  interface StoredRows {
    timers: Timer;
  }
  interface Lists {
    timers: TimerView;
  }
}

export function isRepeating(timer: Pick<Timer, "repeats" | "chance" | "table">): boolean {
  return timer.repeats || timer.chance !== undefined || timer.table !== undefined;
}

function canAct(timer: Timer, sight: Sight): boolean {
  if (sight.gm) return true;
  const isOwn = timer.character ? sight.own.has(timer.character) : isSharedLink(sight);
  return isOwn && !isRepeating(timer) && !isApart(timer, sight);
}

export const timers = defineTable("timers", {
  fields,
  noun: "timer",
  nameOf: (timer) => timer.name,
  needs: { character: "characters" },
  links: { table: "namedTables" },
  visible: isVisible,
  listed: (timer, { actual, calendar }) =>
    !timer.ended || (timer.ended === "out" && elapsedOf(actual, timer) < calendar.lengths.day),
  public: [
    "id",
    "name",
    "character",
    "seconds",
    "secondsLeft",
    "paused",
    "ended",
    "repeats",
    "canAct",
    "apart",
  ],
  whileHidden: "shared",
  isApart,
  view(timer, sight) {
    const { id, name, character, seconds, ended, secretLength } = timer;
    const mayKnow = sight.gm || !secretLength;
    const left = Math.max(0, seconds - elapsedOf(sight.actual, timer));
    return {
      id,
      name,
      character,
      /** Its whole length, and what is left of it. Players have neither while the length is secret. */
      seconds: mayKnow ? seconds : undefined,
      secondsLeft: ended ? 0 : mayKnow ? left : undefined,
      paused: timer.pausedAt !== undefined || undefined,
      /** It has burnt out. It is listed for a day, and `timer.restart` lights it again. */
      ended: !!ended || undefined,
      repeats: isRepeating(timer) || undefined,
      /** This link may pause, resume, restart and stop it. */
      canAct: canAct(timer, sight),
      /** It is shown as this viewer's travellers left it. */
      apart: isApart(timer, sight) || undefined,
      lasts: timer.lasts,
      chance: timer.chance,
      table: timer.table,
      stops: timer.stops,
      secretLength,
      secret: timer.secret,
    };
  },
  limit: limitOf("timers"),
  redate({ seconds, elapsed, ended }, dates) {
    const whole = Math.max(1, dates.span(seconds));
    if (ended) return { seconds: whole, elapsed: dates.span(elapsed) };
    // The change itself puts nothing out.
    const spent = elapsed >= seconds ? whole : Math.min(dates.span(elapsed), whole - 1);
    return { seconds: whole, elapsed: spent };
  },
});
