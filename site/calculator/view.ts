import type { TableFigure } from "../../rules/core/figure.ts";
import type { AnswerOf, AnyRule, RollOf } from "../../rules/core/rule.ts";

export type AnswerProps<R extends AnyRule = AnyRule> = Pick<AnswerOf<R>, "input" | "result">;

/**
 * What the default export of `site/systems/<system>/views/<rule>.tsx` is given. It is drawn under the
 * answer and over the figures.
 * @example function ClassView({ result, setInputs }: ViewProps<typeof rule>)
 */
export interface ViewProps<R extends AnyRule = AnyRule> extends AnswerProps<R> {
  /** False for an input that a blogger has locked or hidden. A view offers no control for one. */
  isOpen(name: keyof R["inputs"] & string): boolean;
  /** Changes these inputs and keeps the rest. */
  setInputs(drafts: { readonly [K in keyof R["inputs"]]?: unknown }): void;
}

/** What `site/systems/<system>/views/<rule>.roll.tsx` is given. It is drawn in place of the row of dice. */
export interface RollViewProps<R extends AnyRule = AnyRule> {
  readonly input: RollOf<R>["input"];
  readonly roll: RollOf<R>["result"];
}

/** A view may have an `asTable`: what it shows, for sharing as a picture or as text. */
export interface Tabulated<Props> {
  asTable?(props: Props): TableFigure;
}
