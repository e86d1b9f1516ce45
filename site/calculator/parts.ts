import loaders from "virtual:rule-loaders";
import type { ComponentType } from "preact";
import type { AnyRule } from "../../rules/core/rule.ts";
import type { Controls } from "../components/control.ts";
import { customControls } from "./custom-controls.ts";
import type { AnswerProps, RollViewProps, Tabulated, ViewProps } from "./view.ts";

/** A rule, and the components that it brings. */
export interface Parts {
  readonly rule: AnyRule;
  readonly View?: ComponentType<ViewProps> & Tabulated<AnswerProps>;
  readonly RollView?: ComponentType<RollViewProps> & Tabulated<RollViewProps>;
  readonly controls?: Controls;
}

const views = import.meta.glob<Parts["View"] & Parts["RollView"]>("../systems/*/views/*.tsx", {
  import: "default",
});
const controls = import.meta.glob<Controls[string]>("../controls/*.tsx", { import: "default" });

export async function loadParts(id: string): Promise<Parts> {
  const view = `../systems/${id.replace("/", "/views/")}`;
  const [module, View, RollView] = await Promise.all([
    loaders[id]?.(),
    views[`${view}.tsx`]?.(),
    views[`${view}.roll.tsx`]?.(),
  ]);
  if (!module) throw new Error(`The catalog has no rule ${id}.`);
  const named = customControls(module.default.inputs).map(async (name) => [
    name,
    await controls[`../controls/${name}.tsx`]?.(),
  ]);
  return {
    rule: module.default,
    View,
    RollView,
    controls: Object.fromEntries(await Promise.all(named)),
  };
}
