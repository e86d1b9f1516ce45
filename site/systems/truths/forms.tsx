import type { ComponentChildren } from "preact";
import type { CharacterView, View } from "../../../rules/campaign/engine.ts";
import { plural } from "../../../rules/core/words.ts";
import { truthFields } from "../../../rules/truths/campaign/fields.ts";
import type { TruthView } from "../../../rules/truths/campaign/tables.ts";
import { type Form, inRows, optionsOf, rowOf } from "../../campaign/kit/index.ts";

function selfOwned(view: View): TruthView[] {
  return view.truths.filter((truth) => !truth.owner);
}

const choices: Form["choices"] = { about: (view) => optionsOf(view, "truths", selfOwned(view)) };
const fields = { ...truthFields, upgrades: inRows(truthFields.upgrades) };
const about = (view: View): string[] => (selfOwned(view).length > 0 ? ["about"] : []);

export function writeForm(view: View, { id, name }: CharacterView): Form {
  const isEarned = view.role !== "gm" && view.scene.number > 0;
  return {
    type: "truth.add",
    title: `A new truth for ${name}`,
    submit: "Write it",
    given: { owner: id },
    show: ["text"],
    fold: [...about(view), "motes", "upgrades", "hiddenPowers", "secret"],
    fields,
    choices,
    aside: () =>
      isEarned && (
        <p class="faint">It takes the place of a mote, and can earn from the next scene on.</p>
      ),
  };
}

export const selfOwnedForm: Form = {
  type: "truth.add",
  title: "Add a self-owned truth",
  submit: "Write it",
  initial: { secret: true },
  show: ["text", "hiddenPowers", "secret"],
  fold: ["upgrades"],
  fields,
};

export function rewriteForm({ id }: TruthView): Form {
  return {
    type: "truth.edit",
    title: "Rewrite a truth",
    given: { id },
    current: (view) => rowOf(view, "truths", id),
    show: ["text"],
    fold: [],
    aside: () => <p class="faint">It keeps its motes, its upgrades and its earlier wordings.</p>,
  };
}

/** The GM's: hands it on, or sets anything. */
export function editTruthForm(view: View, { id }: TruthView): Form {
  return {
    type: "truth.edit",
    title: "Edit a truth",
    given: { id },
    current: (now) => rowOf(now, "truths", id),
    show: ["owner", ...about(view), "motes", "upgrades", "hiddenPowers", "secret"],
    fold: [],
    fields,
    choices,
  };
}

export function upgradeForm({ id, text, owner }: TruthView): Form {
  return {
    type: "truth.upgrade",
    title: `Upgrade “${text}”`,
    submit: "Upgrade",
    given: owner ? { id } : { id, cost: 0, free: true },
    aside(_, view): ComponentChildren {
      const grant = rowOf(view, "characters", owner)?.grant;
      if (grant === undefined) return null;
      const motes = plural(rowOf(view, "truths", id)?.motes ?? 0, "mote");
      return (
        <p class="faint">
          The table sets the price. This truth has {motes}
          {grant > 0 && `, and a grant of ${grant} is spent first`}.
        </p>
      );
    },
  };
}

export function grantForm({ id, name }: CharacterView): Form {
  return {
    type: "grant.give",
    title: `A grant for ${name}`,
    submit: "Give the grant",
    given: { character: id },
    aside: () => <p class="faint">It pays for upgrades, and never becomes motes.</p>,
  };
}

export const sceneForm: Form = {
  type: "scene.edit",
  title: "Describe the scene",
  current: (view) => view.scene,
};

export const themesForm: Form = {
  type: "campaign.edit",
  title: "The campaign’s themes",
  current: ({ themes }) => ({ themes }),
  show: ["themes"],
  fold: [],
};
