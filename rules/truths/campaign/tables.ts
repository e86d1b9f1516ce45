import * as v from "valibot";
import {
  canSee,
  defineTable,
  GM_ONLY,
  type InputsOf,
  type Patch,
  schemas,
  stored,
  storedField,
  the,
  type ViewRow,
} from "../../campaign/engine.ts";
import { sceneFields, truthFields } from "./fields.ts";

const texts = storedField(v.array(schemas.text));
/** The keys of some scenes, the latest last. */
const scenes = { ...stored.ids, default: [] };

const fields = {
  /** A scene's key stays its own when an undo brings its number round again. */
  scene: { id: stored.id, ...sceneFields, key: stored.id, number: stored.count, earlier: scenes },
  /** By character. `wroteIn` has the scenes of their new truths. */
  grants: { id: stored.id, grant: truthFields.motes, wroteIn: scenes },
  truths: {
    id: stored.id,
    ...truthFields,
    secret: stored.flag,
    wordings: texts,
    /** Those of them that players could not see at the time. */
    hiddenWordings: { ...texts, default: [] },
    featuredIn: scenes,
  },
};

export type TruthView = ViewRow<typeof truths>;

declare module "../../campaign/types.ts" {
  interface StoredRows extends InputsOf<typeof fields> {}
  interface Lists {
    truths: TruthView;
  }
}

/** Format 1 kept only the latest scene. */
const asList =
  (field: string) =>
  (row: Patch): Patch =>
    typeof row[field] === "string" ? { ...row, [field]: [row[field]] } : row;

const truths = defineTable("truths", {
  fields: fields.truths,
  noun: "truth",
  nameOf: (truth) => truth.text,
  needs: { owner: "characters" },
  links: { about: "truths" },
  visible: ({ secret, owner }, sight) => !secret && (!owner || canSee(sight, "characters", owner)),
  public: ["id", "text", "owner", "about", "motes", "upgrades", "wordings", "featured"],
  whileHidden: "current",
  view: ({ featuredIn, wordings, hiddenWordings, ...truth }, { gm, tables }) => ({
    ...truth,
    /** What it said before, oldest first. */
    wordings: gm ? wordings : wordings.filter((each) => !hiddenWordings.includes(each)),
    /** It can earn no more in this scene. */
    featured: featuredIn.includes(the(tables, "scene").key),
  }),
  reads: ["scene"],
  upgrade: asList("featuredIn"),
});

export const tables = [
  truths,
  defineTable("scene", {
    ...GM_ONLY,
    fields: fields.scene,
    initial: { key: "opening", number: 0, properties: [], earlier: [] },
  }),
  defineTable("grants", {
    ...GM_ONLY,
    fields: fields.grants,
    needs: { id: "characters" },
    formerly: "purses",
    upgrade: asList("wroteIn"),
  }),
];
