import type { ComponentChildren } from "preact";
import type { CharacterView, View } from "../../../rules/campaign/engine.ts";
import { plural } from "../../../rules/core/words.ts";
import { truthFields } from "../../../rules/truths/campaign/fields.ts";
import type { TruthView } from "../../../rules/truths/campaign/tables.ts";
import { editForm, type Form, inRows, optionsOf, rowOf } from "../../campaign/kit/index.ts";

function selfOwned(view: View): TruthView[] {
  return view.truths.filter((truth) => !truth.owner);
}

const choices: Form["choices"] = { about: (view) => optionsOf(view, "truths", selfOwned(view)) };
const fields = { ...truthFields, upgrades: inRows(truthFields.upgrades) };
const about = (view: View): string[] => (selfOwned(view).length > 0 ? ["about"] : []);

function readers(owner?: string): Form["readers"] {
  return ({ isSecret, values }, view) =>
    !isSecret &&
    rowOf(view, "characters", owner ?? values.owner)?.secret &&
    "Only the GM will see it until its owner is revealed.";
}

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
        <p class="faint">It earns no mote in this scene. {name}’s other truths still can.</p>
      ),
    readers: readers(id),
    build: (inputs, now) => ({ ...inputs, type: "truth.add", scene: now.scene.number }),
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
  return editForm("truth.edit", id, "Rewrite a truth", {
    show: ["text"],
    fold: [],
    aside: () => <p class="faint">It keeps its motes, its upgrades and its earlier wordings.</p>,
  });
}

/** The GM's: hands it on, or sets anything. */
export function editTruthForm(view: View, { id }: TruthView): Form {
  return editForm("truth.edit", id, "Edit a truth", {
    show: ["owner", ...about(view), "motes", "upgrades", "hiddenPowers", "secret"],
    fold: [],
    fields,
    choices,
    readers: readers(),
  });
}

export function upgradeForm({ id, text, owner }: TruthView): Form {
  return {
    type: "truth.upgrade",
    title: `Upgrade “${text}”`,
    submit: "Upgrade",
    given: owner ? { id } : { id, cost: 0, free: true },
    build: (inputs, view) => ({
      ...inputs,
      type: "truth.upgrade",
      was: { upgrades: rowOf(view, "truths", id)?.upgrades },
    }),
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
