import { createRoller, type Roll, type Roller, typedRollFields } from "../dice/roller.ts";
import type { Fields, Input } from "./field.ts";
import type { Figure } from "./figure.ts";
import { type Given, readInputs } from "./inputs.ts";
import { Refusal } from "./refusal.ts";
import type { Source, SystemId } from "./systems.ts";

export interface Outcome<Result> {
  /** Times are in hours unless named otherwise; chances run from 0 to 1. */
  readonly result: Result;
  /** The answer in one sentence. */
  readonly summary: string;
  /** The steps, in plain sentences. */
  readonly working: readonly string[];
}

/**
 * A house rule, declared once. Its routes, OpenAPI entry, calculator, embed and reference
 * table follow from this. `rules/<id>.ts` exports it as its default.
 */
export interface Rule<
  F extends Fields = Fields,
  Result = unknown,
  Rolled = unknown,
  Settled = Input<F>,
> {
  readonly id: `${SystemId}/${string}`;
  readonly title: string;
  /** What it works out, in one sentence. */
  readonly about: string;
  /** For a rule that is not from its system's post: whom to credit instead, or null for nobody. */
  readonly source?: Source | null;
  /** The page that explains it, if that is not its system's. */
  readonly reference?: string;
  /** Where we filled a gap in the post, or corrected it. Shown wherever the rule is. */
  readonly rulings?: readonly string[];
  readonly inputs: F;
  /** What the calculator opens on, as a person would type it. */
  readonly example: { readonly [K in keyof F]?: string };
  /**
   * Checks the inputs against one another and fills in defaults that depend on others.
   * What it returns is echoed, and must give the same answer if it is sent again.
   */
  settle?(input: Input<F>): Settled;
  answer(input: Settled): Outcome<Result>;
  roll?(input: Settled, roller: Roller): Outcome<Rolled>;
  /** People come for the roll more than for the answer, so an embed puts that first. */
  readonly rollsFirst?: boolean;
  /** `rolled` is the result of the roll on the screen, for a figure to mark. */
  figures?(input: Settled, result: Result, rolled?: Rolled): readonly Figure[];
  /** Every figure is a table, so an embed need carry no charts. */
  readonly tablesOnly?: boolean;
  /** Whom to credit, where the inputs are someone's own work. */
  author?(input: Settled): string | undefined;
}

// biome-ignore lint/suspicious/noExplicitAny: a list of rules holds every shape of input and result
export type AnyRule = Rule<any, any, any, any> & { readonly inputs: Fields };

export interface Answer<Settled, Result> extends Outcome<Result> {
  readonly rule: string;
  /** The inputs as understood, with defaults filled in. */
  readonly input: Settled;
}

export interface RolledAnswer<Settled, Rolled> extends Answer<Settled, Rolled> {
  /** Sent again, it replays the roll. */
  readonly seed: string;
  readonly rolls: readonly Roll[];
}

export type AnswerOf<R extends AnyRule> = Answer<
  Parameters<R["answer"]>[0],
  ReturnType<R["answer"]>["result"]
>;

export type RollOf<R extends AnyRule> = RolledAnswer<
  Parameters<R["answer"]>[0],
  ReturnType<NonNullable<R["roll"]>>["result"]
>;

export function defineRule<F extends Fields, Result, Rolled = never, Settled = Input<F>>(
  rule: Rule<F, Result, Rolled, Settled>,
): Rule<F, Result, Rolled, Settled> {
  return rule;
}

const ROLL_INPUTS: readonly (keyof typeof typedRollFields)[] = ["seed", "faces"];

/** Reads and settles a rule's inputs. */
export function understand<F extends Fields, R, P, S>(rule: Rule<F, R, P, S>, given: Given): S {
  const input = readInputs(rule.inputs, given, rule.roll && ROLL_INPUTS);
  return rule.settle ? rule.settle(input) : (input as S);
}

/**
 * A rule's answer: the same every time.
 * @example answer(readingTime, { length: "16 h", condition: 50 }).result.personalHours // 24
 */
export function answer<F extends Fields, R, P, S>(
  rule: Rule<F, R, P, S>,
  given: Given,
): Answer<S, R> {
  const input = understand(rule, given);
  const { result, summary, working } = rule.answer(input);
  return { rule: rule.id, input, result, summary, working };
}

/**
 * Plays a rule once. Beside its inputs, `given` may hold a `seed` and thrown `faces`.
 * Rules have no randomness of their own, so an unseeded roll needs `freshSeed`.
 * @example roll(spell, { sanity: "1d6", seed: "tuesday" }).result.hours
 */
export function roll<F extends Fields, R, P, S>(
  rule: Rule<F, R, P, S>,
  given: Given,
  freshSeed?: () => string,
): RolledAnswer<S, P> {
  if (!rule.roll) {
    throw new Refusal("against-rules", "", `${rule.id} has no dice.`, "Ask for its answer.");
  }
  const { seed: givenSeed, faces: givenFaces, ...inputs } = given;
  const input = understand(rule, inputs);
  const dice = readInputs(typedRollFields, { seed: givenSeed, faces: givenFaces });
  const seed = dice.seed ?? freshSeed?.();
  if (seed === undefined)
    throw new Refusal("bad-input", "seed", "It is missing.", "Give any text.");
  const roller = createRoller(seed, dice.faces);
  const { result, summary, working } = rule.roll(input, roller);
  return { rule: rule.id, input, result, summary, working, seed, rolls: roller.finish() };
}
