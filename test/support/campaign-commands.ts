// Random play, drawn from the commands' declarations, so that a listed system is covered.
// A move is only a type and a seed. It becomes a command against the view of whoever sends it.
import * as fc from "fast-check";
import { expect } from "vitest";
import { commands, same } from "../../rules/campaign/index.ts";
import { isId } from "../../rules/campaign/lookup.ts";
import { isRequired, readField } from "../../rules/core/field.ts";
import { attempt, forkOf, links, onClock, play } from "./campaign.ts";

const SPANS = ["1 s", "50 minutes", "7 h", "40 h", "4 days", "3 weeks", "1 month", "100 days"];
const HOURS = ["06:05", "18:00", "noon", "midnight"];
const DATES = [
  ...["today", "tomorrow", "in 3 days", "in 5 weeks", "2 days ago", "112-3-20", "113-1-2"],
  ...["tomorrow 09:05", "in 2 hours", "in 30 hours", "112-3-20 18:00", "noon", "dawn"],
];
/** For fields that take no free text. Each gets those that it can read. */
const NOTATIONS = [
  ...["1d6", "1d4/2d6", "0/7", "2/9", "1/3", "weekly", "every 3 days", "yearly", "gregorian"],
  ...["sajavedra", "Common, Old Temple 60", "Common", "awl/eelskin/boots", "spy", "3"],
  ...["desert", "oceanic", "34 S", "74 W"],
  ...[onClock(20, 50, 100), onClock(31, 7, 13, "gregorian")],
];
const TRIES = 8;

/** Mulberry32, with the few ways of drawing that the tests need. */
export function randomFrom(seed) {
  let state = seed;
  const next = () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
  const below = (count) => Math.floor(next() * count);
  return { below, chance: (odds) => next() < odds, pick: (items) => items[below(items.length)] };
}

function reads(field, value) {
  try {
    return readField(field, value) !== undefined;
  } catch {
    return false;
  }
}

function memoized(make) {
  const made = new WeakMap();
  return (key) => made.get(key) ?? made.set(key, make(key)).get(key);
}

const notationsFor = memoized((field) =>
  reads(field, "Any words at all") ? [] : NOTATIONS.filter((each) => reads(field, each)),
);
const rowsIn = memoized((view) =>
  Object.values(view).flatMap((list) => (Array.isArray(list) ? list.filter(({ id }) => id) : [])),
);

/** A row of the list that a field names: the view's, or that of a row already chosen. */
function thingFor({ control }, { view, random, chosen, refer }) {
  const list = [view, ...chosen].map((each) => each[control.name]).find(Array.isArray);
  const row = random.pick(list ?? rowsIn(view));
  if (row) chosen.push(row);
  return row && refer(row, random);
}

/** A condition, which often follows a note. */
function conditionFor(draw, depth = 0) {
  const { view, random, refer } = draw;
  const { pick, below } = random;
  const inner = () => conditionFor(draw, depth + 1);
  const note = () => ({ kind: "note", note: refer(pick(view.notes) ?? { id: "None" }, random) });
  const terms = [
    () => ({ kind: "after", days: below(9) - 4, of: note() }),
    () => ({ kind: pick(["weekday", "month", "season", "day"]), is: [1 + below(2)] }),
    () => ({ kind: "chance", percent: pick([1, 30]), seed: below(9) }),
    () => ({ kind: "sun", is: "summer solstice" }),
    () => ({ kind: "year", every: 2 }),
    () => ({ kind: pick(["all", "any"]), of: [inner(), inner()] }),
    () => ({ kind: "not", of: inner() }),
  ];
  return (random.chance(0.4) ? terms[0] : pick(depth < 2 ? terms : terms.slice(0, -2)))();
}

function valueFor(field, name, draw) {
  const { control, expects } = field;
  const { random, view, chosen } = draw;
  const { pick, below, chance } = random;
  if (control.kind === "flag") return chance(0.5);
  if (control.kind === "choice") return pick(control.options).value;
  if (control.kind === "group") return inputsFor(control.fields, draw);
  if (control.kind === "duration") return pick([1, 5, 30, 200]);
  if (control.kind === "list")
    return Array.from({ length: pick([1, 1, 2]) }, () => valueFor(control.item, name, draw));
  if (control.kind === "number") {
    const usual = pick([below(4), below(8), below(25), (field.default ?? 1) + below(3)]);
    return chance(0.02) ? control.max : Math.min(control.max, Math.max(control.min, usual));
  }
  if (control.name === "destination")
    return pick([...view.places.map(({ name }) => name), "Sydney", "Cairo", "The moor"]);
  if (expects.includes("its id")) return thingFor(field, draw);
  if (expects.includes("a time of day")) return pick(HOURS);
  if (expects.includes("a step")) return pick([...SPANS, ...HOURS]);
  if (name === "lasts" && chance(0.3)) return pick(["1d6 days", "2d4+1 weeks"]);
  if (name === "every" && chance(0.2)) return pick(["season", "yearly"]);
  if (expects.includes("a duration")) return pick(SPANS);
  if (expects.includes("a date")) return pick(DATES);
  if (control.name === "was") {
    const [row = view] = chosen;
    const key = pick(Object.keys(row));
    return { [key]: chance(0.7) ? row[key] : null };
  }
  if (control.name === "repeat" && chance(0.6)) return { kind: "when", when: conditionFor(draw) };
  if (notationsFor(field).length > 0) return pick(notationsFor(field));
  if (field.help?.includes("@ names") && chance(0.7)) {
    const things = [...view.characters, ...view.tomes, ...view.factions, ...view.places];
    return `**Word${below(1e6)}x** with @${byName(pick(things) ?? { name: "Nobody" })}.`;
  }
  // Subjects and languages mean something only where they match.
  const isWords = (value) => typeof value === "string" && !isId(value);
  const used = rowsIn(view).flatMap((row) => (isWords(row[name]) ? row[name] : []));
  const isShared = new Set(used).size < used.length;
  return (chance(isShared ? 0.8 : 0.1) && pick(used)) || `Word${below(1e6)}x`;
}

function inputsFor(fields, draw, leftOut = []) {
  const { chance } = draw.random;
  const entries = Object.entries(fields).filter(([name]) => !leftOut.includes(name));
  const odds = Math.min(0.4, 2.5 / entries.length);
  return Object.fromEntries(
    entries.flatMap(([name, field]) => {
      if (!isRequired(field) && !chance(field.advanced ? odds / 6 : odds)) return [];
      return [[name, field.optional && chance(0.05) ? null : valueFor(field, name, draw)]];
    }),
  );
}

const byId = ({ id }) => id;
/** For commands that go to a campaign with other ids. */
export const byName = (row) => row.name ?? row.title ?? row.text ?? row.id;

/** Inputs for some fields, as someone with this view might give them. */
export function draftInputs(fields, view, random, refer = byId, leftOut = []) {
  return inputsFor(fields, { view, random, refer, chosen: [] }, leftOut);
}

/** One command of a type, which may well be refused. */
export function draft(type, view, random, refer = byId) {
  const { fields, gmOnly } = commands[type];
  const leftOut = view.role === "gm" ? [] : gmOnly;
  const inputs = draftInputs(fields, view, random, refer, leftOut);
  if (type !== "rows.add") return { type, ...inputs };
  const row = () => draftInputs(commands[inputs.command].fields, view, random, refer);
  return { type, ...inputs, rows: [row(), row()] };
}

/** The commands that `commandFor` has given in the present case, for the report of a failure. */
const transcript = [];

/** Mostly a command that the campaign accepts, if a few tries find one. */
export function commandFor(campaign, { type, seed }, actor, options = {}) {
  const { view = campaign.view(actor), refer } = options;
  const random = randomFrom(seed);
  const [die] = view.throws;
  let command = { type };
  for (let left = random.chance(0.1) ? 1 : TRIES; left > 0; left--) {
    // Nothing moves while a die is waiting.
    command = draft(die && type === "clock.advance" ? "roll.throw" : type, view, random, refer);
    if (command.of) command.of = random.pick(campaign.history(actor))?.id;
    if (attempt(campaign, command, actor).change) break;
  }
  transcript.push(`${actor.link}: ${JSON.stringify(command)}`);
  return command;
}

export function senderOf({ type, seed }, players = [links.player]) {
  const isPlayers = commands[type].role === "player" && seed % 5 < 3;
  return isPlayers ? players[seed % players.length] : links.gm;
}

/** Each move as `{ command, actor }`, drawn once the one before it has been played. */
export function* turns(campaign, moves, players?) {
  for (const move of moves) {
    const actor = senderOf(move, players);
    yield { actor, command: commandFor(campaign, move, actor) };
  }
}

/** A fork of a campaign, after some moves. */
export function played(start, moves, players?) {
  const campaign = forkOf(start);
  return play(campaign, turns(campaign, moves, players));
}

const declared = Object.values(commands);
const systems = [...new Set(declared.map(({ system }) => system))];

/** Moves of the types that `allows`. Each list favours two systems, so that it goes deep. */
export function movesOf(length, allows = (_command) => true, among = systems) {
  const system = fc.constantFrom(...among);
  const seed = fc.noShrink(fc.noBias(fc.nat()));
  return fc.noShrink(fc.noBias(fc.tuple(system, system))).chain((favoured) => {
    const types = declared.filter(allows).flatMap(({ type, system }) => {
      const weight = (favoured.includes(system) ? 6 : 1) * (type.endsWith(".remove") ? 1 : 2);
      return Array({ "clock.advance": 50, undo: 15 }[type] ?? weight).fill(type);
    });
    const move = seed.map((seed) => ({ type: randomFrom(~seed).pick(types), seed }));
    return fc.array(move, { maxLength: length, size: "max" });
  });
}

export const anyMoves = movesOf(50);

/** Checks a property, and says in a failure which commands were sent. */
export function holds(numRuns, ...parts) {
  const check = parts.pop();
  const property = fc.property(...parts, (...values) => {
    transcript.length = 0;
    try {
      check(...values);
    } catch (error) {
      error.message = `${transcript.join("\n")}\n${error.message}`;
      throw error;
    }
  });
  return fc.assert(property, { numRuns });
}

/** Much quicker than `toEqual` where it passes. */
export function expectSame(actual, expected, path = "") {
  if (same(actual, expected)) return;
  if (actual && expected && typeof actual === "object" && actual.length === expected.length)
    for (const key in { ...actual, ...expected })
      expectSame(actual[key], expected[key], `${path}.${key}`);
  expect.fail(`${path} is\n${JSON.stringify(actual)}\nand not\n${JSON.stringify(expected)}`);
}
