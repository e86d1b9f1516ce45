import {
  againstRules,
  CommandDice,
  characterField,
  defineCommand,
  defineEdit,
  facesFields,
  find,
  forbidden,
  forGm,
  formatSeconds,
  labelFields,
  nameField,
  sameName,
  say,
  spanField,
  type Transaction,
  thingField,
} from "../../campaign/engine.ts";
import { type Input, optional } from "../../core/field.ts";
import { called, findToActOn, isSharedLink, ownerOf } from "./access.ts";
import { isRolled, lengthOf } from "./length.ts";
import {
  begin,
  elapsedOf,
  groupOf,
  halted,
  keepLastSeen,
  ownerClock,
  running,
  tell,
  touchClock,
  unawareOf,
  write,
} from "./stopwatch.ts";
import { isRepeating, type Timer, timerSettings } from "./timers.ts";

/** For each owner. An older one leaves the players' chronicle. */
const ENDED_KEPT = 50;
const CARRIER = "Say who carries it.";

const idFields = { id: thingField("timers", "Timer") };
const name = nameField("Name");
const tableField = optional(
  thingField("namedTables", "Roll on the table", "It then repeats as a check."),
);

function tableId(tx: Transaction, typed: string | undefined): string | undefined {
  return typed === undefined ? undefined : find(tx, "namedTables", typed, "table").id;
}

/** Rolls its length, and sets it going from now. */
function light(tx: Transaction, row: Timer, options: Input<typeof facesFields>): string {
  const { lasts, character, secret, secretLength } = row;
  const isSecret = secret || secretLength || tx.get("characters", character)?.secret;
  const dice = new CommandDice(tx, options);
  // Each series is its own, so that neither a secret timer nor a player's moves another's dice.
  const roller = dice.roller(["timer", isSecret ? "secret" : tx.actor.role]);
  const least = isRepeating(row) ? tx.calendar.lengths.round : 1;
  let seconds = 0;
  dice.atOnce(() => {
    seconds = lengthOf(tx, { lasts, character }, roller, least);
  });
  dice.finish();
  const since = ownerClock(tx, character);
  const fresh = { ...row, seconds, elapsed: 0, since, pausedAt: undefined, ended: undefined };
  const timer = begin(tx, "timers", fresh);
  touchClock(tx, timer);
  const span = `${formatSeconds(tx.calendar, seconds)}${isRolled(lasts) ? ` (${lasts})` : ""}`;
  const length = say`: ${isRepeating(timer) && "every "}${span}`;
  const words = say`Started ${called("timers", timer)}${secretLength ? forGm(length) : length}.`;
  tell(tx, "timers", timer, "timer.started", words);
  return timer.id;
}

/** Clears away an owner's oldest ended timers, and gives the id of one that a new timer replaces. */
function makeRoom(tx: Transaction, timer: Timer): string | undefined {
  // That one has ended is itself kept from travellers.
  const ended = tx
    .all("timers")
    .filter((each) => each.ended && groupOf(each) === groupOf(timer))
    .filter((each) => unawareOf(tx, each).length === 0)
    .sort((a, b) => elapsedOf(tx, a) - elapsedOf(tx, b) || (a.id < b.id ? -1 : 1));
  const replaced = ended.find((each) => sameName(each.name, timer.name));
  if (!replaced) for (const { id } of ended.slice(ENDED_KEPT)) tx.set("timers", id, undefined);
  return replaced?.id;
}

function alter(tx: Transaction, timer: Timer, next: Timer, verb: string): void {
  keepLastSeen(tx, "timers", timer, halted);
  write(tx, "timers", next);
  touchClock(tx, timer);
  tell(
    tx,
    "timers",
    timer,
    `timer.${verb.toLowerCase()}`,
    say`${verb} ${called("timers", timer)}.`,
  );
}

function unended(tx: Transaction, typed: string): Timer {
  const timer = findToActOn(tx, "timers", typed);
  return timer.ended ? againstRules("id", "That timer has ended.", "Start it again.") : timer;
}

export const timerCommands = {
  "timer.start": defineCommand({
    about: "Starts a timer, which runs beside everything else. It can repeat as a check.",
    role: "player",
    gmOnly: [...Object.keys(timerSettings), "table", "afresh"],
    fields: {
      name,
      lasts: spanField(
        { label: "Lasts", help: "A duration, or dice with a unit: 1d6 turns." },
        "6 turns",
      ),
      character: optional(characterField),
      ...timerSettings,
      table: tableField,
      ...facesFields,
      ...labelFields,
    },
    decide({ as: _, faces, afresh, ...input }, tx) {
      const { sight } = tx;
      const isPersonal = !tx.gm && !isSharedLink(sight);
      const [only, second] = isPersonal ? sight.own : [];
      const character = ownerOf(tx, input.character ?? (second ? undefined : only));
      if (!character && isPersonal)
        againstRules("character", "This link starts timers only for its own characters.", CARRIER);
      const isAway = sight.party || sight.unrevealed.some((each) => each.arrivedAt === undefined);
      if (!character && isAway)
        againstRules("character", "It would run on the main clock.", CARRIER);
      const table = tableId(tx, input.table);
      const timer = { ...input, id: tx.newId(), character, table, seconds: 1, elapsed: 0 };
      return light(tx, { ...timer, id: makeRoom(tx, timer) ?? timer.id }, { faces, afresh });
    },
  }),

  "timer.restart": defineCommand({
    about: "Starts a timer again from the beginning, whether or not it has burnt out.",
    role: "player",
    gmOnly: ["afresh"],
    fields: { ...idFields, ...facesFields },
    decide({ id, ...options }, tx) {
      const timer = findToActOn(tx, "timers", id);
      if (timer.secretLength && !tx.gm) forbidden("id", "Only the GM knows how long it lasts.");
      keepLastSeen(tx, "timers", timer, halted);
      light(tx, timer, options);
    },
  }),

  "timer.pause": defineCommand({
    about: "Holds a timer where it is.",
    role: "player",
    fields: idFields,
    decide({ id }, tx) {
      const timer = unended(tx, id);
      if (timer.pausedAt !== undefined)
        againstRules("id", "It is already paused.", "Nothing more is needed.");
      const pausedAt = ownerClock(tx, timer.character);
      alter(tx, timer, { ...halted(tx, timer), pausedAt }, "Paused");
    },
  }),

  "timer.resume": defineCommand({
    about: "Lets a paused timer run on.",
    role: "player",
    fields: idFields,
    decide({ id }, tx) {
      const timer = unended(tx, id);
      if (timer.pausedAt === undefined)
        againstRules("id", "It is already running.", "Nothing more is needed.");
      alter(tx, timer, { ...running(tx, timer), pausedAt: undefined }, "Resumed");
    },
  }),

  "timer.stop": defineCommand({
    about: "Ends a timer, or clears away one that has burnt out.",
    role: "player",
    fields: idFields,
    decide({ id }, tx) {
      const timer = findToActOn(tx, "timers", id);
      if (timer.ended === "stopped")
        againstRules("id", "It is already stopped.", "Nothing more is needed.");
      const since = ownerClock(tx, timer.character);
      const next = { ...timer, elapsed: 0, since, pausedAt: undefined, ended: "stopped" } as const;
      alter(tx, timer, next, "Stopped");
    },
  }),

  "timer.edit": defineEdit(
    "timers",
    { name, ...timerSettings, table: tableField },
    { about: "Renames or reveals a timer, or changes what it does when it runs out." },
    (tx, current, changes) => {
      const table = "table" in changes ? tableId(tx, changes.table) : current.table;
      const timer = { ...current, ...changes, table };
      if (isRepeating(timer) && timer.seconds < tx.calendar.lengths.round)
        againstRules("repeats", "A timer repeats at most once a round.", "Start a longer one.");
      keepLastSeen(tx, "timers", current, halted);
      write(tx, "timers", timer);
      touchClock(tx, timer);
    },
  ),
};
