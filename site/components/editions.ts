import type { Given } from "../../rules/core/inputs.ts";

export const CHARACTERISTICS = ["pow", "edu", "int"];

/** The edition whose scale every typed characteristic is plainly on, if there is one. */
function scaleOf(drafts: Given): number | undefined {
  const scores = CHARACTERISTICS.map((name) => Number(drafts[name])).filter(Boolean);
  if (scores.length === 0) return;
  if (scores.every((score) => score <= 24)) return 6;
  return scores.every((score) => score > 30) ? 7 : undefined;
}

/** The drafts after the switch is thrown: the same reader, on the other edition's scale. */
export function inEdition(drafts: Given, from: unknown, to: number): Given {
  const next: Record<string, unknown> = { ...drafts, edition: `${to}` };
  if (from === to || scaleOf(drafts) !== from) return next;
  for (const name of CHARACTERISTICS) {
    const score = Number(drafts[name]);
    if (score) next[name] = `${to === 7 ? score * 5 : Math.floor(score / 5)}`;
  }
  return next;
}

/**
 * The drafts after a characteristic is typed into a form whose edition someone else chose.
 * One high score can only be the 7th edition's; it takes three low ones to mean the 6th.
 */
export function inReadersEdition(drafts: Given, name: string, draft: unknown): Given {
  const next: Given = { ...drafts, [name]: draft };
  if (!CHARACTERISTICS.includes(name) || !drafts.edition) return next;
  if (Number(draft) > 30) return { ...inEdition(drafts, Number(drafts.edition), 7), [name]: draft };
  const whole = CHARACTERISTICS.every((each) => Number(next[each]));
  return whole && scaleOf(next) === 6 ? { ...next, edition: "6" } : next;
}

/** A warning for characteristics that look out of place in the chosen edition. */
export function editionDoubt(drafts: Given): string | undefined {
  const scale = scaleOf(drafts);
  if (!scale || !drafts.edition || scale === Number(drafts.edition)) return;
  return `These look like ${scale}th edition scores, but are read as ${drafts.edition}th.`;
}
