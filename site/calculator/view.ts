import type { AnyRule } from "../../rules/core/rule.ts";

/**
 * What the default export of `site/views/<system>/<rule>.tsx` is given. It is drawn under the
 * answer and over the figures.
 * @example function ClassView({ result, setInputs }: ViewProps<typeof rule>)
 */
export interface ViewProps<R extends AnyRule = AnyRule> {
  readonly input: Parameters<R["answer"]>[0];
  readonly result: ReturnType<R["answer"]>["result"];
  /** The result of the roll, once there is one. */
  readonly roll?: ReturnType<NonNullable<R["roll"]>>["result"];
  /** Changes these inputs and keeps the rest. Those that a blogger has locked stay as they are. */
  setInputs(drafts: { readonly [K in keyof R["inputs"]]?: unknown }): void;
}

/** What `site/views/<system>/<rule>.roll.tsx` is given. It is drawn in place of the row of dice. */
export type RollViewProps<R extends AnyRule = AnyRule> = Required<
  Pick<ViewProps<R>, "input" | "roll">
>;
