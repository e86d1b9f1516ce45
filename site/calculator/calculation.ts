import { useMemo, useRef, useState } from "preact/hooks";
import { type Fields, inputSource } from "../../rules/core/field.ts";
import type { Figure } from "../../rules/core/figure.ts";
import { type Given, inputTexts } from "../../rules/core/inputs.ts";
import { Refusal } from "../../rules/core/refusal.ts";
import { type Answer, type AnyRule, answer } from "../../rules/core/rule.ts";
import type { Source } from "../../rules/core/systems.ts";
import type { Address } from "../../rules/links/address.ts";
import { attempt, draftText } from "../components/drafts.ts";

export interface Answered extends Answer<Given, unknown> {
  readonly figures: readonly Figure[];
  readonly author?: string;
  /** Credited in place of the system's source. */
  readonly source?: Source;
  /** Every input spelled out, so that no change of a default can alter a published answer. */
  readonly texts: Readonly<Record<string, string>>;
}

export interface Calculation {
  /** What the form holds, with any `seed` and `faces`. */
  readonly drafts: Given;
  setDrafts(drafts: Given): void;
  /** Under a refusal this is the last good answer, so that the page does not jump. */
  readonly answered?: Answered;
  readonly refusal?: Refusal;
  /** The refusal is of the address itself, so the drafts are not what was asked for. */
  readonly isMisread: boolean;
}

function answerTo(rule: AnyRule, drafts: Given): Answered {
  const { seed: _seed, faces: _faces, ...inputs } = drafts;
  const answered = answer(rule, rule.roll ? inputs : drafts);
  const texts = inputTexts(rule.inputs, answered.input);
  for (const name in texts) {
    // "60 h" of study should not come back as "2 days 12 h".
    const typed = rule.inputs[name].control.kind === "duration" && drafts[name];
    if (typed) texts[name] = `${typed}`;
  }
  const figures = rule.figures?.(answered.input, answered.result) ?? [];
  const source = inputSource(rule.inputs, answered.input);
  return { ...answered, texts, figures, source, author: rule.author?.(answered.input) };
}

export function useCalculation(rule: AnyRule, address: Address): Calculation {
  const [drafts, setDrafts] = useState<Given>(address.given);
  const answered = useRef<Answered>();
  const outcome = useMemo(
    () => (drafts === address.given && address.refusal) || attempt(() => answerTo(rule, drafts)),
    [rule, address, drafts],
  );
  const refusal = outcome instanceof Refusal ? outcome : undefined;
  if (!refusal) answered.current = outcome as Answered;
  return {
    drafts,
    setDrafts,
    answered: answered.current,
    refusal,
    isMisread: outcome === address.refusal,
  };
}

/** Drafts as an address holds them. A name with no field came from the address, as text. */
export function draftTexts(fields: Fields, drafts: Given): Record<string, string> {
  return Object.fromEntries(
    Object.entries(drafts).map(([name, draft]) => {
      const field = Object.hasOwn(fields, name) && fields[name];
      return [name, field ? draftText(field, draft) : `${draft}`];
    }),
  );
}
