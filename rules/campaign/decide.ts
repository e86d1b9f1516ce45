import { calendarOf } from "../calendar/calendar.ts";
import { type Given, isGiven, nearestName, readInputs } from "../core/inputs.ts";
import { quote, Refusal, under } from "../core/refusal.ts";
import type { Change, History, Result, Viewer } from "./change.ts";
import { dateFor, linesFor } from "./chronicle.ts";
import { type CommandDefinition, checkSystem } from "./command.ts";
import { type CommandInfo, type CommandType, commands, deciders } from "./commands/index.ts";
import { ownCalendar } from "./commands/world.ts";
import { Draft } from "./draft.ts";
import { campaignLimits } from "./inputs/common.ts";
import { creationFields, settingsFields } from "./inputs/settings.ts";
import { forbidden } from "./refusals.ts";
import { sightOf } from "./sight.ts";
import { State } from "./state.ts";
import { ONLY, Overlay, patched, the } from "./tables.ts";
import { DAY, readTime } from "./times.ts";
import { undo, undoFields } from "./undo.ts";
import { believedTime, veilsIn } from "./veils.ts";

/** What the rules cannot make for themselves. */
export interface Occasion {
  /** Fresh random text that nobody is shown. The change's ids derive from it. */
  readonly nonce: string;
  /** The real time, in ISO 8601. */
  readonly at: string;
  readonly history: History;
}

export interface Decision {
  readonly change: Change;
  readonly result: Result;
  /** What happens, free of ids and the real time: the same for a preview and its commit. */
  readonly outcome: string;
}

/** A new campaign. Every roll that it will make follows from `seed`, so keep that secret. */
export function createCampaign(given: unknown, seed: string): State {
  if (!isGiven(given)) {
    throw new Refusal("bad-input", "", "A campaign is an object.", 'Send { "name": "…" }.');
  }
  const { name, calendar: choice, systems, today } = readInputs(creationFields, given);
  const calendar = calendarOf(choice);
  const start = calendar.start * DAY;
  const time = today === undefined ? start : readTime(calendar, start, today, "today");
  const state = new State();
  const rows = {
    settings: { id: ONLY, ...readInputs(settingsFields, { name, systems }), seed },
    calendar: { id: ONLY, definition: ownCalendar(choice) },
    clock: { id: ONLY, time },
    scene: { id: ONLY, key: "opening", number: 0, properties: [] },
  };
  for (const [table, row] of Object.entries(rows)) state.set(table as keyof typeof rows, ONLY, row);
  return state;
}

function identify(sent: unknown, actor: Viewer): [CommandInfo, Given] {
  if (!isGiven(sent) || typeof sent.type !== "string") {
    const fix = 'Send an object such as { "type": "note.add", "title": "…" }.';
    throw new Refusal("bad-input", "type", "A command needs a type.", fix);
  }
  const { type, ...given } = sent;
  if (!Object.hasOwn(commands, type)) {
    const fix = `Did you mean "${nearestName(type, Object.keys(commands))}"?`;
    throw new Refusal("bad-input", "type", `There is no command ${quote(type)}.`, fix);
  }
  const command = commands[type as CommandType];
  if (actor.role === "gm") return [command, given];
  if (command.role === "gm") forbidden("type", `Only the GM may send ${type}.`);
  const reserved = command.gmOnly?.find((name) => given[name] !== undefined);
  if (reserved) forbidden(reserved, "Only the GM may set this.");
  return [command, given];
}

function batchOf(given: unknown): readonly unknown[] {
  const batch = Array.isArray(given) ? given : [given];
  if (batch.length > 0 && batch.length <= campaignLimits.commands) return batch;
  const fix = `Send from 1 to ${campaignLimits.commands}; rows.add takes many things at once.`;
  throw new Refusal("bad-input", "", `The batch has ${batch.length} commands.`, fix);
}

/**
 * Works out what a command, or a batch of them, would do: all of it or a `Refusal`.
 * The state is left as it was, so a preview is a decision that is never passed to `evolve`.
 */
export function decide(state: State, actor: Viewer, given: unknown, occasion: Occasion): Decision {
  if (actor.role === "viewer") forbidden("", "This link can look, but not make changes.");
  const batch = batchOf(given);
  const draft = new Draft(state, actor, occasion.nonce);
  const id = draft.newId();
  const made: Result["made"][number][] = [];
  let undone: ReturnType<typeof undo> | undefined;

  const play = (sent: unknown, at: number): void => {
    if (draft.stopped === "limit") {
      const reason =
        "The clock paused at its limit before this command, which would come too early.";
      throw new Refusal("too-large", "", reason, "Send the advance on its own, and resume it.");
    }
    const [{ type }, inputs] = identify(sent, actor);
    if (type === "undo") {
      if (batch.length > 1)
        throw new Refusal(
          "bad-input",
          "type",
          "An undo cannot be part of a batch.",
          "Send it on its own.",
        );
      undone = undo(draft, occasion.history, readInputs(undoFields, inputs).of);
      return;
    }
    const command = deciders[type] as CommandDefinition;
    checkSystem(draft, command);
    const input: Given = readInputs(command.fields, inputs);
    const thing = command.decide(input, draft, inputs);
    if (!thing) return;
    made.push({ command: at, kind: type.slice(0, type.indexOf(".")), id: thing });
    if (typeof input.as === "string") draft.labels.set(`@${input.as.replace(/^@/, "")}`, thing);
  };
  if (Array.isArray(given))
    for (const [at, sent] of batch.entries()) under(at, () => play(sent, at));
  else play(given, 0);

  const writes = undone?.writes ?? draft.writes();
  let after: Overlay = draft;
  if (undone) {
    after = new Overlay(state);
    for (const write of writes) after.write(write);
  }
  const seems = veilsIn(after).map((veil) => [veil.id, believedTime(after, veil)]);
  const change = patched<Change>(undefined, {
    id,
    at: occasion.at,
    link: actor.link,
    by: actor.name ?? (draft.gm ? "GM" : "A player"),
    time: the(after, "clock").time,
    seems: seems.length > 0 ? Object.fromEntries(seems) : undefined,
    lines: draft.lines,
    rolled: draft.rolled || undefined,
    undoes: undone?.undoes,
    writes,
  });
  const sight = sightOf(after, actor);
  const stopped = draft.gm ? draft.stopped : undefined;
  return {
    change,
    result: {
      change: id,
      made,
      date: dateFor(sight, change),
      lines: linesFor(sight, change),
      stopped,
    },
    get outcome(): string {
      const lines = change.lines.map(({ text, time, rolls }) => [text, time, rolls]);
      // Most commands come out the same whenever they are sent; an advance ends somewhere.
      const ends = writes.some(({ table }) => table === "clock") ? change.time : null;
      return JSON.stringify([lines, ends]);
    },
  };
}
