import type { Given } from "../../rules/core/inputs.ts";
import { listed } from "../../rules/core/words.ts";
import { convertScore, type Edition, scaleOf, UNDECIDED } from "../../rules/tomes/edition.ts";

export const CHARACTERISTICS = ["pow", "edu", "int"];

/** What a form remembers about its edition and its characteristics. */
export interface EditionState {
  /** What the form shows. */
  readonly drafts: Given;
  /** What it opened on. Conversions start from these, so going there and back loses nothing. */
  readonly original: Given;
  /** The edition that it opened on, or the last that was pressed. */
  readonly chosen?: Edition;
  readonly pressed: boolean;
  /** The scores that were typed, which are never converted. */
  readonly typed: readonly string[];
  /** Of those, the ones whose edition the user has not been asked about. */
  readonly unconfirmed: readonly string[];
}

function editionIn({ edition }: Given): Edition | undefined {
  const stated = Number.parseInt(`${edition}`, 10);
  return stated === 6 || stated === 7 ? stated : undefined;
}

function scoresIn(drafts: Given, names: readonly string[] = CHARACTERISTICS): number[] {
  return names.map((name) => Number(drafts[name])).filter(Boolean);
}

/** Those of the named scores that are plainly on the other edition's scale. */
function misfits(drafts: Given, names: readonly string[], edition: Edition): string[] {
  return names.filter(
    (name) => Number(drafts[name]) && (scaleOf([Number(drafts[name])]) ?? edition) !== edition,
  );
}

/** `state` brought up to date, or a new one if something else has changed the reader. */
export function editionStateOf(drafts: Given, state?: EditionState): EditionState {
  const isSame = (name: string): boolean =>
    `${state?.drafts[name] ?? ""}` === `${drafts[name] ?? ""}`;
  if (state && ["edition", ...CHARACTERISTICS].every(isSame)) return { ...state, drafts };
  const chosen = editionIn(drafts);
  return { drafts, original: drafts, chosen, pressed: false, typed: [], unconfirmed: [] };
}

/** The drafts with every score that was not typed put on the scale of `edition`. */
function converted({ drafts, original, typed }: EditionState, edition: Edition): Given {
  const from = editionIn(original) ?? scaleOf(scoresIn(original));
  const next: Record<string, unknown> = { ...drafts, edition: `${edition}` };
  for (const name of CHARACTERISTICS) {
    const score = Number(original[name]);
    if (from && score && !typed.includes(name))
      next[name] = `${convertScore(score, from, edition)}`;
  }
  return next;
}

/** A press that answers the question stands. Any other asks it if a typed score does not fit. */
export function pressEdition(before: EditionState, chosen: Edition): EditionState {
  const unconfirmed = before.drafts.edition === UNDECIDED ? [] : before.typed;
  const drafts = converted(before, chosen);
  const isMixed = !editionIn(before.drafts) && !scaleOf(scoresIn(before.drafts));
  const asks = !isMixed && misfits(drafts, unconfirmed, chosen).length > 0;
  return {
    ...before,
    chosen,
    pressed: true,
    unconfirmed: asks ? unconfirmed : [],
    drafts: asks ? { ...drafts, edition: UNDECIDED } : drafts,
  };
}

/**
 * A score that does not fit the edition brings a question, unless the typed scores settle it.
 * `isEmbed` means that the other scores are a blogger's, and give way to a reader's high ones.
 */
export function typeScore(
  before: EditionState,
  name: string,
  draft: unknown,
  isEmbed = false,
): EditionState {
  const typed = [...new Set([...before.typed, name])];
  const unconfirmed = [...new Set([...before.unconfirmed, name])];
  const state = { ...before, typed, unconfirmed, drafts: { ...before.drafts, [name]: draft } };
  const { chosen, pressed } = state;
  if (!chosen) return state;
  const drafts = converted(state, chosen);
  if (misfits(drafts, unconfirmed, chosen).length === 0) return { ...state, drafts };
  const scores = scoresIn(drafts, typed);
  const scale = scaleOf(scores);
  // A low score can be the 7th edition's too, so it settles nothing while others stand beside it.
  const settles = (isEmbed && scale === 7) || scores.length === scoresIn(drafts).length;
  if (scale && settles && !pressed) return { ...state, drafts: converted(state, scale) };
  return { ...state, drafts: { ...drafts, edition: UNDECIDED } };
}

/** Names the scores that look out of place in the form's edition. */
export function editionWarning({ drafts, chosen }: EditionState): string | undefined {
  const edition = editionIn(drafts) ?? chosen;
  const names = edition ? misfits(drafts, CHARACTERISTICS, edition) : [];
  if (names.length === 0) return;
  const scores = listed(names.map((name) => `${name.toUpperCase()} ${drafts[name]}`));
  const warning = `These look like ${edition === 7 ? 6 : 7}th edition scores: ${scores}.`;
  return drafts.edition === UNDECIDED
    ? `${warning} Which edition is the reader in? Press 6th or 7th.`
    : `${warning} They are read as ${edition}th.`;
}
