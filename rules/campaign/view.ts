import type { Day } from "../calendar/day.ts";
import type { CalendarDefinition } from "../calendar/definition.ts";
import type { Repeat } from "../calendar/repeat.ts";
import type { Adjust } from "../study/scholar.ts";
import type { Spread } from "../tomes/sanity.ts";
import type { Role } from "./change.ts";
import type { Activity, Adventurer, Digest, Entity, Investigator, Magus } from "./entities.ts";
import type { CampaignSystem } from "./inputs/settings.ts";

// Times are whole seconds from the start of day 0. What is marked GM is absent for everyone
// else. A field that a command can edit has that command's name for it.

export interface NoteView {
  readonly id: string;
  readonly title: string;
  readonly text?: string;
  /** The day number of its first day, and that day as `112-3-20`. */
  readonly day: number;
  readonly date: string;
  readonly days: number;
  readonly repeat?: Repeat;
  readonly faction?: string;
  readonly status?: Entity<"notes">["status"];
  /** A player's secret note is for their link and the GM. */
  readonly secret: boolean;
  /** The label of the player's link that wrote it. */
  readonly author?: string;
  /** This player's link wrote it, and may change it. */
  readonly mine?: true;
  /** GM */
  readonly stops?: boolean;
}

export interface FactionView {
  readonly id: string;
  readonly name: string;
  /** GM */
  readonly note?: string;
  readonly secret?: boolean;
}

export interface RumourView {
  readonly id: string;
  readonly text: string;
  /** GM */
  readonly secret?: boolean;
}

export interface ActivityView {
  readonly id: string;
  readonly kind: Activity["kind"];
  /** `Reading “The Tide Ledger”` */
  readonly label: string;
  /** The tome, spell or town. */
  readonly work?: string;
  readonly books?: readonly string[];
  readonly text?: string;
  readonly adjust?: Adjust;
  readonly started: boolean;
  /** Why the first in the queue cannot go on. */
  readonly waiting?: string;
  /**
   * When it ends if every roll passes, on the character's own clock. Players have none for a
   * tome or a spell, or for anything after one.
   */
  readonly until?: number;
  readonly untilText?: string;
  /** GM */
  readonly copy?: string;
}

export interface CharacterView {
  readonly id: string;
  readonly name: string;
  /** In years on joining play; the seconds lived since; and the two together. */
  readonly age?: number;
  readonly lived: number;
  readonly ageNow?: number;
  readonly studyHours: number;
  readonly investigator?: Investigator;
  readonly magus?: Magus;
  readonly adventurer?: Adventurer;
  /** The journey that they are on. */
  readonly journey?: string;
  readonly activities: readonly ActivityView[];
  /** Their last 16 seasons, oldest first: `Studied Ignem (+2)`, on the day that each began. */
  readonly seasons: Entity<"lives">["seasons"];
  /** What is left of the GM's grant for upgrades. */
  readonly grant: number;
  /** They have had their one new truth in this scene. */
  readonly wroteTruth: boolean;
  /** This player's link acts for them. */
  readonly mine?: true;
  /** They are shown as this viewer's travellers left them, and only their truths can change. */
  readonly apart?: true;
  /** GM. `believes` is the date by their reckoning, while they do not know the true one. */
  readonly believes?: string;
  readonly note?: string;
  readonly secret?: boolean;
}

export interface TomeView {
  readonly id: string;
  /** Players have the apparent title here. */
  readonly title: string;
  readonly look?: string;
  readonly language?: string;
  /** GM. Length (in hours), legibility and condition are those of `copy`, its first. */
  readonly apparentTitle?: string;
  readonly note?: string;
  readonly copy?: string;
  readonly length?: number;
  readonly legibility?: number;
  readonly condition?: number;
  readonly madness?: number;
  readonly difficulty?: number;
  readonly complexity?: number;
  readonly mythos?: number;
  readonly sanity?: string;
  readonly spread?: Spread;
  readonly secret?: boolean;
}

/** GM */
export type EditionView = Entity<"editions">;

export interface CopyView {
  readonly id: string;
  readonly tome: string;
  readonly name: string;
  readonly language?: string;
  /** GM */
  readonly edition?: string;
  readonly condition?: number;
  readonly secret?: boolean;
}

export interface SpellView {
  readonly id: string;
  readonly name: string;
  readonly tome?: string;
  /** GM. It stays secret until a reader finds it. */
  readonly sanity?: string;
  readonly session?: number;
  readonly studyHours?: number;
  readonly secret?: boolean;
}

export interface ReadingView {
  readonly id: string;
  readonly character: string;
  readonly tome: string;
  /** Banked so far, repeated sessions included. */
  readonly hours: number;
  readonly finished: boolean;
  readonly mythosGained: number;
  readonly sanityLost: number;
  /** GM. The hours assume that every roll passes. */
  readonly passed?: number;
  readonly sessions?: number;
  readonly attempts?: number;
  readonly personalHours?: number;
  readonly hoursLeft?: number;
  readonly hoursToSession?: number;
  readonly sanityLoss?: number;
  readonly madnessAid?: number;
  readonly difficultyAid?: number;
  readonly complexityAid?: number;
}

export interface LearningView {
  readonly id: string;
  readonly character: string;
  readonly spell: string;
  readonly hours: number;
  readonly attempts: number;
  readonly finished: boolean;
  /** GM */
  readonly hoursToTry?: number;
}

export interface BookView {
  readonly id: string;
  readonly title: string;
  readonly subject: string;
  readonly kind: Entity<"books">["kind"];
  /** `6/12`, and its two numbers. */
  readonly levels: string;
  readonly comprehension: number;
  readonly study: number;
  readonly language: string;
  readonly author?: string;
  readonly incomprehensible: boolean;
  /** Above 0, `writer` is still scribing it, and nobody can study it. */
  readonly unwritten: number;
  readonly writer?: string;
  /** The writer's levels then, which they must pass before they gloss it. */
  readonly writerLevels?: number;
  /** The level that its last scribing roll won or lost, which `scribing.adjust` can move. */
  readonly lastChange?: number;
  readonly glossers: readonly string[];
  readonly glossLimit?: number;
  /** GM */
  readonly note?: string;
  readonly secret?: boolean;
}

/** GM */
export interface PuzzleView extends Entity<"puzzles"> {
  readonly needed: number;
}

export interface TownView {
  readonly id: string;
  readonly name: string;
  readonly population: number;
  readonly strikes: number;
  /** GM */
  readonly target?: number;
  readonly secret?: boolean;
}

export interface JourneyView {
  readonly id: string;
  readonly world: Entity<"journeys">["world"];
  readonly members: readonly string[];
  /** Copies of tomes, and books. */
  readonly carried: readonly string[];
  readonly departed: string;
  readonly departedAt: number;
  /** The seconds that the travellers have lived there. */
  readonly stay: number;
  readonly away: boolean;
  readonly revealed: boolean;
  /** The seconds that passed at home: the GM's, and everyone's once the date is revealed. */
  readonly homeSeconds?: number;
  /** GM. `returning` while home has yet to catch up; `resumable` if its clock stopped short. */
  readonly returning?: true;
  readonly resumable?: true;
  readonly believes?: string;
  readonly digest?: Digest;
}

/** A die that the table is to throw. Answer it with `roll.throw`. */
export interface ThrowView {
  readonly id: string;
  readonly character: string;
  readonly sides: number;
  readonly purpose: string;
  /** GM */
  readonly secret?: boolean;
}

export interface TruthView {
  readonly id: string;
  readonly text: string;
  /** With none, it is self-owned. */
  readonly owner?: string;
  readonly about?: string;
  readonly motes: number;
  readonly upgrades: Entity<"truths">["upgrades"];
  /** What it said before, oldest first. */
  readonly wordings: readonly string[];
  /** It can earn no more in this scene. */
  readonly featured: boolean;
  /** GM */
  readonly hiddenPowers?: string;
  readonly secret?: boolean;
}

/** The lists of a view. Each is sorted: notes by day, journeys by departure, the rest by name. */
export interface Rows {
  readonly notes: NoteView;
  readonly factions: FactionView;
  readonly rumours: RumourView;
  readonly characters: CharacterView;
  readonly tomes: TomeView;
  readonly editions: EditionView;
  readonly copies: CopyView;
  readonly spells: SpellView;
  readonly readings: ReadingView;
  readonly learnings: LearningView;
  readonly books: BookView;
  readonly puzzles: PuzzleView;
  readonly towns: TownView;
  readonly journeys: JourneyView;
  readonly throws: ThrowView;
  readonly truths: TruthView;
}

export type List = keyof Rows;

export interface ClockView {
  readonly time: number;
  /** `20 Meaq 112, 06:30` */
  readonly text: string;
  /** The date is the travellers' reckoning, and may be wrong. */
  readonly believed: boolean;
  /** GM. Where an advance that stopped short was going; `until: "resume"` goes on. */
  readonly goal?: string;
}

export interface Head {
  readonly role: Role;
  readonly name: string;
  readonly systems: readonly CampaignSystem[];
  readonly themes: readonly string[];
  readonly botchDice: number;
  /** GM */
  readonly ripVanWinkle: boolean | null;
  readonly calendar: CalendarDefinition;
  readonly today: Day;
  readonly clock: ClockView;
  readonly scene: Omit<Entity<"scene">, "id" | "key">;
  /** GM. An empty `world` or `personal` table means ours. */
  readonly tables: Readonly<Record<"rumours" | "world" | "personal", readonly string[]>> | null;
}

/** A campaign as one viewer may see it. */
export type View = Head & { readonly [L in List]: readonly Rows[L][] };
