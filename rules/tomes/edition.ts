// Which edition a characteristic is in. The rules and every form decide it here.

export type Edition = 6 | 7;

/** What a form gives as the edition until its user says which is right. It is refused. */
export const UNDECIDED = "undecided";

/** The edition whose scale all of these scores are plainly on, if there is one. */
export function scaleOf(scores: readonly (number | undefined)[]): Edition | undefined {
  if (scores.every((score) => score === undefined || score <= 24)) return 6;
  return scores.every((score) => score === undefined || score > 30) ? 7 : undefined;
}

export function convertScore(score: number, from: Edition, to: Edition): number {
  if (from === to) return score;
  return to === 7 ? score * 5 : Math.floor(score / 5);
}
