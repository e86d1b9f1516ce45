import {
  ANY_PLAYER,
  add,
  againstRules,
  type Character,
  canSee,
  changesTo,
  characterField,
  checkFresh,
  checkOwn,
  defineCommand,
  defineEdit,
  defineRemove,
  type Entity,
  editable,
  find,
  findAsRead,
  forbidden,
  headOf,
  informedSight,
  labelFields,
  log,
  ONLY,
  say,
  type Tables,
  type Transaction,
  the,
  thingField,
  titled,
  wasField,
  who,
} from "../../campaign/engine.ts";
import { optional } from "../../core/field.ts";
import { Refusal } from "../../core/refusal.ts";
import { flagField, wholeField } from "../../core/scalars.ts";
import { plural } from "../../core/words.ts";
import { motesEarned, motesField, payForUpgrade } from "../motes.ts";
import { MAX_MOTES, MAX_UPGRADES, sceneFields, truthFields, upgradeFields } from "./fields.ts";

const WORDINGS_KEPT = 50;
/** How many scenes late a tap may arrive. */
const SCENES_KEPT = 20;

const gmOnly = ["motes", "upgrades", "hiddenPowers", "secret"];
const truthField = thingField("truths", "Truth");
const sceneField = optional(
  wholeField({
    label: "Scene",
    help: "The number of the scene that it counts for. The present one, if left out.",
    min: 0,
    max: 1e9,
    advanced: true,
  }),
);

export function grantOf(tables: Tables, id: string): Entity<"grants"> {
  return tables.get("grants", id) ?? { id, grant: 0, wroteIn: [] };
}

/** The key of the scene that a command was meant for, which may have ended while it was on its way. */
function sceneMeant(tx: Transaction, given: number | undefined): string {
  const { key, number, earlier } = the(tx, "scene");
  const scene = given ?? number;
  tx.pinned = { scene };
  const meant = scene === number ? key : earlier[earlier.length + scene - number];
  if (meant) return meant;
  throw new Refusal(
    "conflict",
    "scene",
    `Scene ${scene} is ${scene > number ? "yet to begin" : "long over"}.`,
    "Ask the GM.",
  );
}

const withScene = (scenes: readonly string[], key: string): string[] =>
  [...scenes, key].slice(-SCENES_KEPT - 1);

/** The owner of a truth that the sender may change. A self-owned one has none, and is the GM's. */
function ownerOf(tx: Transaction, truth: Entity<"truths">): Character | undefined {
  const owner = tx.get("characters", truth.owner);
  if (owner) checkOwn(tx, owner, "id");
  else if (!tx.gm) forbidden("id", "A self-owned truth is the GM's.");
  return owner;
}

/** The owner that a player means: the one named, or their only character. */
function writerFor(tx: Transaction, typed: string | undefined): Character {
  const [only, other] = tx.sight.own;
  const name = typed ?? (other ? undefined : only);
  if (name === undefined)
    forbidden("owner", "A player's truth needs an owner; only the GM makes self-owned ones.");
  const owner = find(tx, "characters", name, "owner");
  checkOwn(tx, owner, "owner");
  return owner;
}

export const commands = {
  "truth.add": defineCommand({
    about:
      "Writes a truth. Once scenes have begun, a player writes one a scene for each character.",
    role: "player",
    gmOnly,
    bulk: true,
    fields: { ...truthFields, scene: sceneField, ...labelFields },
    decide({ as: _, scene, ...input }, tx) {
      const owner = tx.gm
        ? input.owner && find(tx, "characters", input.owner, "owner")
        : writerFor(tx, input.owner);
      const key = !tx.gm && (scene ?? the(tx, "scene").number) > 0 && sceneMeant(tx, scene);
      if (owner && key) {
        const grant = grantOf(tx, owner.id);
        if (grant.wroteIn.includes(key))
          againstRules(
            "owner",
            `${owner.name} has had a new truth in this scene.`,
            "Wait for the next one.",
          );
        tx.put("grants", { ...grant, wroteIn: withScene(grant.wroteIn, key) });
      }
      return add(tx, "truths", {
        id: tx.newId(),
        ...input,
        owner: owner ? owner.id : undefined,
        about: input.about && find(tx, "truths", input.about, "about").id,
        secret: input.secret ?? !owner,
        wordings: [],
        hiddenWordings: [],
        featuredIn: key ? [key] : [],
      });
    },
  }),

  "truth.edit": defineEdit(
    "truths",
    truthFields,
    {
      about:
        "Rewrites a truth, keeping its motes and earlier wordings. The GM may also hand it on, or set anything.",
      role: "player",
      gmOnly: [...gmOnly, "owner"],
    },
    (tx, current, { secret = current.secret, ...changes }) => {
      ownerOf(tx, current);
      if (changes.owner) changes.owner = find(tx, "characters", changes.owner, "owner").id;
      if (changes.about) changes.about = find(tx, "truths", changes.about, "about").id;
      const old = (changes.text ?? current.text) === current.text ? [] : [current.text];
      const wordings = [...current.wordings, ...old].slice(-WORDINGS_KEPT);
      // What it said while players could not see it is not told along with it.
      const unseen = canSee(informedSight(tx, ANY_PLAYER), "truths", current.id) ? [] : old;
      const hiddenWordings = [...current.hiddenWordings, ...unseen].filter((each) =>
        wordings.includes(each),
      );
      tx.update("truths", current.id, {
        ...changes,
        secret,
        wordings,
        hiddenWordings: [...new Set(hiddenWordings)],
      });
    },
  ),

  "truth.remove": defineRemove("truths", { about: "Removes a truth." }),

  "truth.feature": defineCommand({
    about: "Earns a truth its mote for a scene, and one more if it reflects a theme or property.",
    role: "player",
    fields: {
      id: truthField,
      themed: flagField({ label: "It reflects a theme or property" }),
      scene: sceneField,
    },
    decide({ id, themed, scene }, tx) {
      const truth = find(tx, "truths", id, "id");
      const owner = ownerOf(tx, truth);
      if (!owner)
        againstRules("id", "A self-owned truth earns no motes.", "Feature a truth about it.");
      const key = sceneMeant(tx, scene);
      const earned = motesEarned(themed, truth.featuredIn.includes(key));
      if (earned === 0)
        againstRules("id", "This truth can earn no more in this scene.", "Wait for the next one.");
      tx.update("truths", truth.id, {
        motes: Math.min(MAX_MOTES, truth.motes + earned),
        featuredIn: withScene(truth.featuredIn, key),
      });
      const title = titled("truths", truth.id);
      const late = key !== the(tx, "scene").key && ` in scene ${scene}`;
      log(
        tx,
        "truth.featured",
        title,
        say`${who(owner.id)} features ${title}${late}: +${plural(earned, "mote")}.`,
      );
    },
  }),

  "truth.upgrade": defineCommand({
    about:
      "Buys an upgrade at the table's price, from the owner's grant first and then from motes.",
    role: "player",
    gmOnly: ["free"],
    fields: {
      id: truthField,
      ...upgradeFields,
      cost: { ...upgradeFields.cost, default: undefined },
      free: flagField({ label: "The GM gives it for nothing" }),
      was: wasField,
    },
    decide({ id, free, was, ...upgrade }, tx) {
      const truth = findAsRead(tx, "truths", { id, was });
      const owner = ownerOf(tx, truth);
      if (truth.upgrades.length >= MAX_UPGRADES)
        againstRules(
          "id",
          `A truth holds at most ${MAX_UPGRADES} upgrades.`,
          "Ask the GM to merge some.",
        );
      const given = owner && grantOf(tx, owner.id);
      const price = free || !owner ? 0 : upgrade.cost;
      const { motes, grant } = payForUpgrade(
        { motes: truth.motes, grant: given?.grant ?? 0 },
        price,
      );
      if (given && grant !== given.grant) tx.put("grants", { ...given, grant });
      tx.update("truths", truth.id, { motes, upgrades: [...truth.upgrades, upgrade] });
      const title = titled("truths", truth.id);
      log(
        tx,
        "truth.upgraded",
        title,
        say`${title} gains “${upgrade.text}”, for ${price > 0 ? plural(price, "mote") : "nothing"}.`,
      );
    },
  }),

  "grant.give": defineCommand({
    about: "Gives a character a budget for upgrades, which never becomes motes.",
    bulk: true,
    fields: {
      character: characterField,
      amount: motesField({ label: "Worth, in motes" }),
      replace: optional(flagField({ label: "In place of what is left" })),
    },
    decide({ amount, replace, ...input }, tx) {
      const { id } = find(tx, "characters", input.character, "character");
      const old = grantOf(tx, id);
      const grant = Math.min(MAX_MOTES, amount + (replace ? 0 : old.grant));
      tx.put("grants", { ...old, grant });
      log(
        tx,
        "grant.given",
        who(id),
        say`${who(id)} has a grant of ${plural(grant, "mote")} for upgrades.`,
        { unseenBy: [] },
      );
    },
  }),

  "scene.start": defineCommand({
    about: "Starts a new scene, in which every truth can earn again.",
    fields: {
      ...sceneFields,
      was: { ...wasField, help: "The `number` of the scene that is to end." },
    },
    decide({ was, ...scene }, tx) {
      checkFresh(was, headOf(tx.gmSight).scene);
      const old = the(tx, "scene");
      const number = old.number + 1;
      tx.put("scene", {
        id: ONLY,
        ...scene,
        key: tx.newId(),
        number,
        earlier: [...old.earlier, old.key].slice(-SCENES_KEPT),
      });
      log(
        tx,
        "scene.begun",
        "everyone",
        say`Scene ${number} begins${scene.name && `: ${scene.name}`}.`,
      );
    },
  }),

  "scene.edit": defineCommand({
    about: "Changes the present scene's name, place or properties.",
    fields: { ...editable(sceneFields), was: wasField },
    decide(input, tx, given) {
      checkFresh(input.was, headOf(tx.gmSight).scene);
      tx.update("scene", ONLY, changesTo(sceneFields, the(tx, "scene"), input, given));
      log(tx, "scene.changed", "everyone", say`Changed the scene.`);
    },
  }),
};
