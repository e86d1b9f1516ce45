import { languageChance } from "../../tomes/sessions.ts";
import type { Activity, Character, Entity, Journey } from "../entities.ts";
import { nameIn, seenId, titleOf } from "../kinds.ts";
import { compareText } from "../same.ts";
import { carriedBy, type Sight } from "../sight.ts";
import { doing, searching } from "./errands.ts";
import { learning } from "./learning.ts";
import { dailyStudy } from "./pace.ts";
import type { Job, Pursuit } from "./pursuit.ts";
import { reading, sittingOf } from "./reading.ts";
import { glossing, passing, scribing, studying } from "./seasons.ts";

export const pursuits: Readonly<Record<Activity["kind"], Pursuit>> = {
  read: reading,
  spell: learning,
  study: studying,
  scribe: scribing,
  gloss: glossing,
  season: passing,
  search: searching,
  other: doing,
};

/** A job with the copy that it has been given, or with the reason why it cannot go on. */
export interface Allotted extends Job {
  readonly waiting?: string;
}

/** Who and what is in which world, and who has which book, as far as one viewer knows. */
export class Whereabouts {
  readonly #sight: Sight;
  readonly #away = new Map<string, Journey>();
  readonly #holders = new Map<string, Character>();
  #copies: Map<string | undefined, Entity<"copies">[]> | undefined;
  /** Everyone in sight, in the order in which things that fall together are settled. */
  readonly characters: readonly Character[];
  /** The first activity of each who has one. */
  readonly jobs: Map<string, Allotted> = new Map();

  constructor(sight: Sight) {
    this.#sight = sight;
    const { tables } = sight;
    for (const journey of tables.all("journeys")) {
      if (journey.arrivedAt !== undefined || !nameIn(sight, "journeys", journey)) continue;
      for (const id of [...journey.members, ...carriedBy(sight, journey)])
        this.#away.set(id, journey);
    }
    this.characters = tables
      .all("characters")
      .filter((character) => sight.gm || !character.secret)
      .sort((a, b) => compareText(a.name, b.name) || compareText(a.id, b.id));
    const jobs = this.characters.flatMap((character) => {
      const activity = tables.get("lives", character.id)?.activities[0];
      return activity ? [{ character, activity }] : [];
    });
    // Whoever has begun with a book keeps it.
    const isNew = ({ activity }: Job): number => Number(activity.spent === undefined);
    for (const job of jobs.sort((a, b) => isNew(a) - isNew(b))) {
      const allotted = this.allot(job);
      this.jobs.set(job.character.id, allotted);
      if (allotted.waiting) continue;
      const { copy, books = [] } = allotted.activity;
      for (const id of copy ? [copy] : books) this.#holders.set(id, job.character);
    }
  }

  /** The journey that a character, a copy or a book is on. */
  journeyOf(id: string): Journey | undefined {
    return this.#away.get(id);
  }

  #obstacle(
    character: Character,
    thing: string,
    title: string,
    onlyBegun: boolean,
  ): string | undefined {
    if (this.journeyOf(thing) !== this.journeyOf(character.id))
      return `${title} is in another world.`;
    const holder = this.#holders.get(thing);
    if (!holder || holder.id === character.id) return undefined;
    const hasBegun = this.jobs.get(holder.id)?.activity.spent !== undefined;
    return hasBegun || !onlyBegun ? `${holder.name} has ${title}.` : undefined;
  }

  #copiesOf(tome: string | undefined): readonly Entity<"copies">[] {
    this.#copies ??= Map.groupBy(this.#sight.tables.all("copies"), (copy) =>
      copy.secret ? undefined : copy.tome,
    );
    return (tome && this.#copies.get(tome)) || [];
  }

  /** The copy that they named or began with, or else the quickest that is free. */
  #allotCopy(job: Job, onlyBegun: boolean): Allotted {
    const { tables } = this.#sight;
    const { character, activity } = job;
    const title = titleOf(this.#sight, "tomes", activity.work);
    const named = tables.get("copies", activity.copy);
    const copies = named ? [named] : this.#copiesOf(activity.work);
    const options = copies.map((copy: Entity<"copies">) => {
      const taken = { character, activity: { ...activity, copy: copy.id } };
      const { language = undefined, total = 0 } = sittingOf(tables, taken) ?? {};
      const waiting =
        language === 0
          ? `${character.name} cannot read the language of ${title}.`
          : this.#obstacle(character, copy.id, title, onlyBegun);
      return { copy, taken, waiting, time: total / languageChance(language) };
    });
    options.sort(
      (a, b) => compareText(a.copy.name, b.copy.name) || compareText(a.copy.id, b.copy.id),
    );
    const [best] = options.filter(({ waiting }) => !waiting).sort((a, b) => a.time - b.time);
    return (
      best?.taken ?? { ...job, waiting: options[0]?.waiting ?? `No copy of ${title} is to hand.` }
    );
  }

  /** `onlyBegun` overlooks those who are in line for a book but have not opened it. */
  allot(job: Job, onlyBegun = false): Allotted {
    const sight = this.#sight;
    const { character, activity } = job;
    const { kind, work, books = [] } = activity;
    if (!pursuits[kind].stands(sight.tables, job)) return job;
    if (kind === "read")
      return seenId(sight, "tomes", work) ? this.#allotCopy(job, onlyBegun) : job;
    if (kind === "search" && this.journeyOf(character.id)) {
      return { ...job, waiting: "The town is in another world." };
    }
    for (const id of books.filter((each) => seenId(sight, "books", each))) {
      const title = titleOf(sight, "books", id);
      const unfinished = kind !== "scribe" && !!sight.tables.get("books", id)?.unwritten;
      const waiting = unfinished
        ? `${title} is not finished.`
        : this.#obstacle(character, id, title, onlyBegun);
      if (waiting) return { ...job, waiting };
    }
    return job;
  }
}

export function hasNoHours({ character, activity }: Job): boolean {
  return "bank" in pursuits[activity.kind] && dailyStudy(character) === 0;
}
