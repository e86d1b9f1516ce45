import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import type { Calendar } from "../calendar/calendar.ts";
import { nearestName } from "../core/inputs.ts";
import { quote, Refusal } from "../core/refusal.ts";
import type { Roll } from "../dice/roller.ts";
import type { Line, Patch, Stop, Viewer, Write } from "./change.ts";
import type { Entity, Kind, Stored, Table } from "./entities.ts";
import { nameIn, nounOf, trueName } from "./kinds.ts";
import { dependants } from "./references.ts";
import { foldName, same, sameName } from "./same.ts";
import { informedSight, type Sight, sightOf } from "./sight.ts";
import type { State } from "./state.ts";
import { Overlay, patched, the } from "./tables.ts";
import { unseenId, veilsHiding, veilsIn } from "./veils.ts";

type Shrouded = Entity<"unseen">["table"];

/** What belongs to nobody, but shows the work of those at home. */
const sharedKinds = ["spells", "books", "towns"] as const;

type Shared = (typeof sharedKinds)[number];

export function isShared(kind: Kind): kind is Shared {
  return (sharedKinds as readonly Kind[]).includes(kind);
}

/** The tables that tell what a character has been doing, and the field that names them. */
const DOINGS: Partial<Record<Table, string>> = {
  characters: "id",
  lives: "id",
  readings: "character",
  learnings: "character",
};

/** Of a character's own fields, time changes only these. */
const TIMED = ["investigator", "magus"];

/** Rough relative costs. A line and a first write must also be stored and sent. */
const EFFORT = { scan: 1, read: 5, rewrite: 50, line: 300, write: 300 };
const MAX_EFFORT = 45_000_000;

function changedKeys(before: Patch, after: Patch): string[] {
  return Object.keys({ ...before, ...after }).filter((key) => !same(before[key], after[key]));
}

function only(entity: Patch, keys: readonly string[]): Patch {
  return Object.fromEntries(keys.map((key) => [key, entity[key] ?? null]));
}

/** A change in the making. Commands write to it, and the state stays as it was. */
export class Draft extends Overlay {
  readonly state: State;
  readonly actor: Viewer;
  readonly lines: Line[] = [];
  /** Dice that the next line will carry. */
  rolls: Roll[] = [];
  rolled = false;
  stopped: Stop | undefined;
  /** The line that told of the latest homecoming. */
  homecoming: Line | undefined;
  /** The time at home that lines are stamped with, while the clock runs. */
  moment: number | undefined;
  /** What the batch has made, by the label that it gave. */
  readonly labels: Map<string, string> = new Map();
  readonly #names = new Map<Table, Map<string, Set<string>>>();
  readonly #nonce: string;
  #ids = 0;
  #effort = 0;

  constructor(state: State, actor: Viewer, nonce: string) {
    super(state);
    this.state = state;
    this.actor = actor;
    this.#nonce = nonce;
  }

  /** Counts work in a way that is the same on every machine, and refuses a change that has no end. */
  exert(effort: number): void {
    this.#effort += effort;
    if (this.#effort <= MAX_EFFORT) return;
    const fix = "Send it in smaller parts.";
    throw new Refusal("too-large", "", "That is too much for one change.", fix);
  }

  /** The clock pauses here, with enough in hand to finish the change. */
  get isWeary(): boolean {
    return this.#effort > MAX_EFFORT / 3;
  }

  override get<T extends Table>(table: T, id: string | undefined): Entity<T> | undefined {
    this.exert(EFFORT.read);
    return super.get(table, id);
  }

  override all<T extends Table>(table: T): Entity<T>[] {
    const all = super.all(table);
    this.exert(EFFORT.read + all.length * EFFORT.scan);
    return all;
  }

  get gm(): boolean {
    return this.actor.role === "gm";
  }

  /** What the sender knows. A player's command is checked against this, never the truth. */
  get sight(): Sight {
    return sightOf(this, this.actor);
  }

  get gmSight(): Sight {
    return informedSight(this, { role: "gm" });
  }

  /** What anyone at home may know. */
  get openSight(): Sight {
    return informedSight(this, { role: "viewer" });
  }

  get calendar(): Calendar {
    return this.gmSight.calendar;
  }

  get time(): number {
    return the(this, "clock").time;
  }

  /** A digest, so that no id says how many came before it. */
  newId(): string {
    return bytesToHex(sha256(utf8ToBytes(`${this.#ids++} ${this.#nonce}`)).subarray(0, 8));
  }

  /** Writes an entity. Even an unchanged one is marked as touched, which undo respects. */
  put<T extends Table>(table: T, entity: Entity<T>): void {
    const owner = DOINGS[table];
    const isNewcomer = owner === "id" && !this.get(table, entity.id);
    if (owner && !isNewcomer) {
      this.#shroud(
        table as Shrouded,
        entity,
        veilsHiding(this, (entity as Patch)[owner] as string),
      );
    }
    this.set(table, entity.id, patched(undefined, entity) as Stored);
  }

  /**
   * Sets fields of something that everyone shares. Travellers see them too, whatever went on
   * unseen before, unless it is the doing of a character who is hidden from them.
   */
  amend<T extends Shared>(table: T, id: string, fields: Partial<Entity<T>>, by?: string): void {
    const entity = patched(this.get(table, id), { id, ...fields });
    const hiding = by === undefined ? [] : veilsHiding(this, by);
    this.#shroud(table, entity, hiding);
    for (const veil of veilsIn(this)) {
      const known = this.get("unseen", unseenId(veil.id, table, id));
      if (!known?.fields || hiding.includes(veil.id)) continue;
      const kept = Object.keys(known.fields).filter((key) => !(key in fields));
      this.put("unseen", { ...known, fields: only(known.fields, kept) });
    }
    this.put(table, entity);
  }

  /** Keeps, for each veil, the first value of every field that is about to change. */
  #shroud(table: Shrouded, next: Stored, veils: readonly string[]): void {
    if (veils.length === 0) return;
    const row = next.id;
    const before: Patch | undefined = this.get(table, row);
    const changed = changedKeys(before ?? {}, next);
    const keys = table === "characters" ? changed.filter((key) => TIMED.includes(key)) : changed;
    for (const journey of keys.length > 0 ? veils : []) {
      const id = unseenId(journey, table, row);
      const known = this.get("unseen", id);
      if (known && (!known.fields || keys.every((key) => key in (known.fields as Patch)))) continue;
      const fields = before && { ...only(before, keys), ...known?.fields };
      this.put("unseen", { id, journey, table, row, fields });
    }
  }

  /** Removes an entity, with everything that cannot exist without it. */
  remove(table: Table, id: string): void {
    this.set(table, id, undefined);
    for (const [from, each] of dependants(this, table, new Set([id]))) this.remove(from, each);
  }

  tell(line: Line): void {
    const rolls = this.rolls.length > 0 ? this.rolls : undefined;
    const unseenBy = line.unseenBy?.length ? line.unseenBy : undefined;
    this.rolls = [];
    this.exert(EFFORT.line);
    this.lines.push(patched(line, { time: line.time ?? this.moment, unseenBy, rolls }));
  }

  /** Tells what a character did, in words for the GM and, where they differ, for players. */
  tellOf(character: string, say: (sight: Sight) => string): void {
    const text = say(this.gmSight);
    if (this.get("characters", character)?.secret !== false) return void this.tell({ text });
    const open = say(this.openSight);
    const unseenBy = veilsHiding(this, character);
    this.tell({ text, open: open === text || open, about: ["characters", character], unseenBy });
  }

  override set(table: Table, id: string, entity: Stored | undefined): void {
    this.exert(this.rows.get(table)?.has(id) ? EFFORT.rewrite : EFFORT.write);
    super.set(table, id, entity);
    if (entity && this.#names.has(table)) this.#index(table as Kind, entity as Entity<Kind>);
  }

  #index(kind: Kind, entity: Entity<Kind>): void {
    const names = this.#names.get(kind);
    const name = foldName(trueName(kind, entity));
    names?.set(name, (names.get(name) ?? new Set<string>()).add(entity.id));
  }

  /** Whatever has had this name during the change. Thousands of rows may each name something. */
  #onceCalled<K extends Kind>(kind: K, name: string): Entity<K>[] {
    if (!this.#names.has(kind)) {
      this.#names.set(kind, new Map());
      // The state has its own index of notes, which are too many to walk.
      const rows = kind === "notes" ? (this.rows.get(kind)?.values() ?? []) : this.all<Kind>(kind);
      for (const entity of rows) if (entity) this.#index(kind, entity as Entity<Kind>);
    }
    const ids = new Set(this.#names.get(kind)?.get(foldName(name)));
    if (kind === "notes") for (const id of this.state.noteIndex.called(name)) ids.add(id);
    return [...ids].flatMap((id) => this.get(kind, id) ?? []);
  }

  /** The thing with this id, label or name, among those that the sender can see. */
  lookUp<K extends Kind>(kind: K, typed: string, field: string): Entity<K> | undefined {
    const { sight } = this;
    const id = this.labels.get(typed) ?? typed;
    if (nameIn(sight, kind, sight.tables.get(kind, id)) !== undefined) return this.get(kind, id);
    const isIndexed = this.gm || kind === "notes";
    const named = (isIndexed ? this.#onceCalled(kind, typed) : sight.tables.all(kind)).filter(
      (entity) => sameName(nameIn(sight, kind, entity) ?? "", typed),
    );
    if (named.length <= 1) return this.get(kind, named[0]?.id);
    const reason = `More than one ${nounOf(kind)} is called ${quote(typed)}.`;
    throw new Refusal("bad-input", field, reason, "Give its id.");
  }

  /** As `lookUp`, but refuses a hidden thing and a missing one in the same words. */
  find<K extends Kind>(kind: K, typed: string, field: string): Entity<K> {
    const found = this.lookUp(kind, typed, field);
    if (found) return found;
    const { sight } = this;
    const names = sight.tables.all(kind).flatMap((entity) => nameIn(sight, kind, entity) ?? []);
    const isId = /^[0-9a-f]{16}$/.test(typed);
    const nearest = isId || names.length > 1000 ? undefined : nearestName(typed, names.sort());
    const fix = nearest ? `Did you mean ${quote(nearest)}?` : "It may have been removed.";
    throw new Refusal("missing", field, `There is no ${nounOf(kind)} ${quote(typed)}.`, fix);
  }

  /** What differs from the state, field by field. */
  writes(): Write[] {
    const writes: Write[] = [];
    for (const [table, rows] of this.rows) {
      for (const [id, after] of rows) {
        const before = this.state.get(table, id);
        const was = this.state.stampOf(table, id);
        if (before && after) {
          const keys = changedKeys(before, after);
          writes.push({ table, id, before: only(before, keys), after: only(after, keys), was });
        } else if (before) writes.push({ table, id, before, was });
        else if (after) writes.push({ table, id, after });
      }
    }
    return writes;
  }
}
