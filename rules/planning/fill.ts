import {
  type Activity,
  actingFor,
  type Character,
  type CommandDefinition,
  canSee,
  characterField,
  defineCommand,
  find,
  journeyOf,
  log,
  type Sight,
  say,
  scheduleOf,
  seasonPlans,
  setQueue,
  type Transaction,
  thingField,
  who,
  without,
} from "../campaign/engine.ts";
import { groupField, listField } from "../core/collections.ts";
import type { Field, Fields } from "../core/field.ts";
import { type Given, readInputs } from "../core/inputs.ts";
import { Refusal, under } from "../core/refusal.ts";
import { plural } from "../core/words.ts";
import { MAX_STEPS } from "./edition.ts";

/** An edition's table of books, and the input that names some of them. */
type Library = "books" | "volumes";

/** A season that nobody has planned, and that only keeps the later ones in their places. */
export function isFreeSeason({ kind, text }: { kind: string; text?: string }): boolean {
  return kind === "season" && !text;
}

function plansOf(tx: Transaction, { id }: Character): Activity[] {
  return seasonPlans(tx, scheduleOf(tx, id).activities).filter((each) => !isFreeSeason(each));
}

/** A season in the ledger, stored or in a view. */
export type Booking = { readonly kind: string } & Partial<
  Record<Library, readonly string[]> & Record<"teacher" | "task" | "subject", string>
>;

/** How an edition's seasons take books and teachers. */
export interface Bookings {
  readonly library: Library;
  /** The other inputs that a step takes. */
  readonly names?: readonly string[];
  /** The books and the teacher that a season keeps from others. */
  uses(season: Booking): readonly string[];
  /** Whether a teacher's season is spent on a student's lesson. */
  teaches?(teacher: Booking | undefined, student: Booking): boolean;
}

/** Whether a season that was just `made` for a magus lacks a book or a teacher, as far as the sender knows. */
function hasClash(
  sight: Sight,
  { uses, teaches }: Bookings,
  magus: Character,
  made: ReadonlySet<string>,
): boolean {
  const { tables } = sight;
  const ledgerOf = (id: string): (Booking & { id: string })[] =>
    seasonPlans(tables, scheduleOf(tables, id).activities);
  const isNear = ({ id }: Character): boolean =>
    canSee(sight, "characters", id) &&
    journeyOf(tables, id)?.id === journeyOf(tables, magus.id)?.id;
  const near = tables.all("characters").filter(isNear);
  const ledgers = new Map(near.map(({ id }) => [id, ledgerOf(id)]));
  // A secret magus gives way to an open one, and must not cost the others their plan.
  const isRival = (id: string): boolean => !tables.get("characters", id)?.secret === !magus.secret;
  const rivals = near.filter(({ id }) => isRival(id));
  return ledgerOf(magus.id).some((own, at) => {
    if (!made.has(own.id)) return false;
    const { teacher } = own;
    if (teacher && isRival(teacher) && !teaches?.(ledgers.get(teacher)?.[at], own)) return true;
    const older = rivals.flatMap(({ id }) => {
      const other = ledgers.get(id)?.[at];
      return other && !made.has(other.id) ? uses(other) : [];
    });
    return uses(own).some((id) => older.includes(id));
  });
}

/** Planning a secret book for a magus reveals it, which a plan made earlier must not do unasked. */
function checkStep(
  tx: Transaction,
  magi: ReadonlyMap<string, Character>,
  step: Given,
  library: Library,
): void {
  const [student, ...teachers] = ["character", "teacher"].flatMap((name) =>
    step[name] ? find(tx, "characters", `${step[name]}`, name) : [],
  );
  if (student && !magi.has(student.id))
    throw new Refusal("bad-input", "character", "They are not among the magi.", "List them.");
  const books = ((step[library] ?? []) as string[]).map((typed) =>
    tx.sight.tables.get(library, find(tx, library, typed, library).id),
  );
  if (student?.secret || ![...teachers, ...books].some((each) => each?.secret)) return;
  const reason = "The plan has a book or a teacher that is now secret.";
  throw new Refusal("conflict", library, reason, "Plan again.");
}

/**
 * The command that puts the planner's seasons in the ledger as one change. Each step goes through
 * an edition's own command for one season, with its books and the inputs that `bookings` names.
 */
export function fillCommand(
  planSeason: CommandDefinition,
  bookings: Bookings,
): CommandDefinition<Record<"characters" | "keep" | "steps", Field<unknown>>> {
  const { library, names = [] } = bookings;
  const stepFields: Fields = Object.fromEntries(
    ["character", "season", "day", library, ...names].map((name) => [
      name,
      planSeason.fields[name],
    ]),
  ) as Fields;
  return defineCommand({
    about:
      "Replaces the seasons that the covenant planner gave to some magi. Refused if a season, a book or a teacher has been taken since.",
    role: "player",
    fields: {
      characters: listField(characterField, { label: "Magi", min: 1, max: 200 }),
      keep: listField(thingField("activities", "Activity"), {
        label: "The planner's seasons to keep",
        max: MAX_STEPS,
        default: [],
      }),
      steps: listField(groupField(stepFields, { label: "Season" }), {
        label: "Seasons",
        max: MAX_STEPS,
        default: [],
      }),
    },
    decide({ characters, keep, steps }, tx) {
      const found = characters.map((typed, at) => actingFor(tx, typed, `characters.${at}`));
      const magi = new Map(found.map((magus) => [magus.id, magus]));
      const fixed = new Set<string>();
      const enlist = (magus: Character): void => {
        const queue = scheduleOf(tx, actingFor(tx, magus.id).id).activities;
        const goes = (each: Activity): boolean =>
          !!each.byPlanner && !keep.includes(each.id) && seasonPlans(tx, [each]).length > 0;
        setQueue(tx, magus, without(tx, queue, goes));
        for (const { id } of plansOf(tx, magus)) fixed.add(id);
      };
      for (const magus of magi.values()) enlist(magus);

      const told = tx.lines.length;
      const pinned = steps.map((step, at) =>
        under("steps", () =>
          under(at, (): Given => {
            checkStep(tx, magi, step, library);
            planSeason.decide(readInputs(planSeason.fields, step), tx, step);
            return { ...step, ...tx.pinned };
          }),
        ),
      );
      tx.pinned = { steps: pinned };
      // One line for each magus stands for those of their seasons.
      tx.lines.length = told;

      const allMade = new Set<string>();
      for (const magus of magi.values()) {
        const made = plansOf(tx, magus).filter(({ id }) => !fixed.delete(id));
        for (const { id } of made) allMade.add(id);
        const marked = scheduleOf(tx, actingFor(tx, magus.id).id).activities.map((each) =>
          made.includes(each) ? { ...each, byPlanner: true } : each,
        );
        setQueue(tx, magus, marked);
        const [name, count] = [who(magus.id), made.length];
        const seasons = count > 0 ? plural(count, "season") : "no seasons";
        log(tx, "seasons.filled", name, say`The planner gives ${name} ${seasons}.`);
      }
      const since =
        fixed.size > 0
          ? "fixed one of those seasons"
          : found.some((magus) => hasClash(tx.sight, bookings, magus, allMade)) &&
            "taken one of those books or teachers";
      if (!since) return;
      const reason = `Somebody has ${since} since the plan was made.`;
      throw new Refusal("conflict", "steps", reason, "Plan again.");
    },
  });
}
