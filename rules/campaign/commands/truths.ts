import { optional } from "../../core/field.ts";
import { flagField } from "../../core/scalars.ts";
import { plural } from "../../core/words.ts";
import { motesEarned, motesField, payForUpgrade } from "../../truths/motes.ts";
import { checkOwn, defineCommand } from "../command.ts";
import type { Draft } from "../draft.ts";
import type { Character, Entity } from "../entities.ts";
import { thingField } from "../inputs/common.ts";
import {
  MAX_MOTES,
  MAX_UPGRADES,
  sceneFields,
  truthFields,
  upgradeFields,
} from "../inputs/truths.ts";
import { seenId } from "../kinds.ts";
import { againstRules, forbidden } from "../refusals.ts";
import { ONLY, the } from "../tables.ts";
import { headOf } from "../views/whole.ts";
import { characterField } from "./characters.ts";
import {
  add,
  changesTo,
  checkFresh,
  defineEdit,
  defineRemove,
  editable,
  labelFields,
  wasField,
} from "./keeping.ts";

type Truth = Entity<"truths">;

const gm = { role: "gm", system: "truths" } as const;
const player = { role: "player", system: "truths" } as const;
const gmOnly = ["motes", "upgrades", "hiddenPowers", "secret"];
const truthField = thingField("truths", "Truth");
const WORDINGS_KEPT = 50;

function purseOf(draft: Draft, id: string): Entity<"purses"> {
  return draft.get("purses", id) ?? { id, grant: 0 };
}

/** The owner of a truth that the sender may change. A self-owned one has none, and is the GM's. */
function ownerOf(draft: Draft, truth: Truth): Character | undefined {
  const owner = draft.get("characters", truth.owner);
  if (owner) checkOwn(draft, owner, "id");
  else if (!draft.gm) forbidden("id", "A self-owned truth is the GM's.");
  return owner;
}

function tellOfTruth(draft: Draft, { id }: Truth, text: string): void {
  draft.tell(
    seenId(draft.openSight, "truths", id) ? { text, open: true, about: ["truths", id] } : { text },
  );
}

/** The owner that a player means: the one named, or their only character. */
function writerFor(draft: Draft, typed: string | undefined): Character {
  const [only, other] = draft.sight.own;
  const name = typed ?? (other ? undefined : only);
  if (name === undefined)
    forbidden("owner", "A player's truth needs an owner; only the GM makes self-owned ones.");
  const owner = draft.find("characters", name, "owner");
  checkOwn(draft, owner, "owner");
  return owner;
}

export const truthCommands = {
  "truth.add": defineCommand({
    ...player,
    about:
      "Writes a truth. Once scenes have begun, a player writes one a scene for each character.",
    gmOnly,
    fields: { ...truthFields, ...labelFields },
    decide({ as: _, ...input }, draft) {
      const scene = the(draft, "scene");
      const owner = draft.gm
        ? input.owner && draft.find("characters", input.owner, "owner")
        : writerFor(draft, input.owner);
      const id = owner ? owner.id : undefined;
      const isEarned = !draft.gm && scene.number > 0;
      if (owner && isEarned) {
        const purse = purseOf(draft, owner.id);
        if (purse.wroteIn === scene.key) {
          againstRules(
            "owner",
            `${owner.name} has had a new truth in this scene.`,
            "Wait for the next one.",
          );
        }
        draft.put("purses", { ...purse, wroteIn: scene.key });
      }
      return add(draft, "truths", {
        id: draft.newId(),
        ...input,
        owner: id,
        about: input.about && draft.find("truths", input.about, "about").id,
        secret: input.secret ?? !id,
        wordings: [],
        featuredIn: isEarned ? scene.key : undefined,
      });
    },
  }),

  "truth.edit": defineEdit(
    "truths",
    truthFields,
    {
      ...player,
      about:
        "Rewrites a truth, keeping its motes and earlier wordings. The GM may also hand it on, or set anything.",
      gmOnly: [...gmOnly, "owner"],
    },
    (draft, current, { secret = current.secret, ...changes }) => {
      ownerOf(draft, current);
      if (changes.owner) changes.owner = draft.find("characters", changes.owner, "owner").id;
      if (changes.about) changes.about = draft.find("truths", changes.about, "about").id;
      // What it said while it was secret is not told along with it.
      const isRewritten = (changes.text ?? current.text) !== current.text && !current.secret;
      const wordings = isRewritten
        ? [...current.wordings, current.text].slice(-WORDINGS_KEPT)
        : current.wordings;
      draft.put("truths", { ...current, ...changes, secret, wordings });
    },
  ),

  "truth.remove": defineRemove("truths", { ...gm, about: "Removes a truth." }),

  "truth.feature": defineCommand({
    ...player,
    about:
      "Earns a truth its mote for this scene, and one more if it reflects a theme or property.",
    fields: { id: truthField, themed: flagField({ label: "It reflects a theme or property" }) },
    decide({ id, themed }, draft) {
      const truth = draft.find("truths", id, "id");
      const owner = ownerOf(draft, truth);
      if (!owner)
        againstRules("id", "A self-owned truth earns no motes.", "Feature a truth about it.");
      const { key } = the(draft, "scene");
      const earned = motesEarned(themed, truth.featuredIn === key);
      if (earned === 0)
        againstRules("id", "This truth can earn no more in this scene.", "Wait for the next one.");
      draft.put("truths", {
        ...truth,
        motes: Math.min(MAX_MOTES, truth.motes + earned),
        featuredIn: key,
      });
      tellOfTruth(
        draft,
        truth,
        `${owner.name} features “${truth.text}”: +${plural(earned, "mote")}.`,
      );
    },
  }),

  "truth.upgrade": defineCommand({
    ...player,
    about:
      "Buys an upgrade at the table's price, from the owner's grant first and then from motes.",
    gmOnly: ["free"],
    fields: {
      id: truthField,
      ...upgradeFields,
      cost: { ...upgradeFields.cost, default: undefined },
      free: flagField({ label: "The GM gives it for nothing" }),
    },
    decide({ id, free, ...upgrade }, draft) {
      const truth = draft.find("truths", id, "id");
      const owner = ownerOf(draft, truth);
      if (truth.upgrades.length >= MAX_UPGRADES) {
        againstRules(
          "id",
          `A truth holds at most ${MAX_UPGRADES} upgrades.`,
          "Ask the GM to merge some.",
        );
      }
      const purse = owner && purseOf(draft, owner.id);
      const price = free || !owner ? 0 : upgrade.cost;
      const { motes, grant } = payForUpgrade(
        { motes: truth.motes, grant: purse?.grant ?? 0 },
        price,
      );
      if (purse && grant !== purse.grant) draft.put("purses", { ...purse, grant });
      draft.put("truths", { ...truth, motes, upgrades: [...truth.upgrades, upgrade] });
      tellOfTruth(
        draft,
        truth,
        `“${truth.text}” gains “${upgrade.text}”, for ${price > 0 ? plural(price, "mote") : "nothing"}.`,
      );
    },
  }),

  "grant.give": defineCommand({
    ...gm,
    about: "Gives a character a budget for upgrades, which never becomes motes.",
    fields: {
      character: characterField,
      amount: motesField({ label: "Worth, in motes" }),
      replace: optional(flagField({ label: "In place of what is left" })),
    },
    decide({ amount, replace, ...input }, draft) {
      const { id, name, secret } = draft.find("characters", input.character, "character");
      const purse = purseOf(draft, id);
      const grant = Math.min(MAX_MOTES, amount + (replace ? 0 : purse.grant));
      draft.put("purses", { ...purse, grant });
      const text = `${name} has a grant of ${plural(grant, "mote")} for upgrades.`;
      draft.tell(secret ? { text } : { text, open: true, about: ["characters", id] });
    },
  }),

  "scene.start": defineCommand({
    ...gm,
    about: "Starts a new scene, in which every truth can earn again.",
    fields: sceneFields,
    decide(scene, draft) {
      const number = the(draft, "scene").number + 1;
      draft.put("scene", { id: ONLY, ...scene, key: draft.newId(), number });
      draft.tell({
        text: `Scene ${number} begins${scene.name ? `: ${scene.name}` : ""}.`,
        open: true,
      });
    },
  }),

  "scene.edit": defineCommand({
    ...gm,
    about: "Changes the present scene's name, place or properties.",
    fields: { ...editable(sceneFields), was: wasField },
    decide(input, draft, given) {
      const scene = the(draft, "scene");
      checkFresh(input.was, headOf(draft.gmSight).scene);
      draft.put("scene", { ...scene, ...changesTo(sceneFields, scene, input, given) });
      draft.tell({ text: "Changed the scene.", open: true });
    },
  }),
};
