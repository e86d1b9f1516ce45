import { defineSystem, type Entity, the } from "../../campaign/engine.ts";
import { commands, grantOf } from "./commands.ts";
import { themesField } from "./fields.ts";
import { tables } from "./tables.ts";

type Own = typeof commands;

declare module "../../campaign/types.ts" {
  interface Settings {
    readonly themes: readonly string[];
  }
  interface Head extends Pick<Settings, "themes"> {
    readonly scene: Pick<Entity<"scene">, "number" | "name" | "place" | "properties">;
  }
  interface CharacterView {
    /** What is left of the GM's grant for upgrades. */
    readonly grant: number;
    /** They have had their one new truth in this scene. */
    readonly wroteTruth: boolean;
  }
  interface Commands extends Own {}
}

export default defineSystem({
  id: "truths",
  tables,
  commands,
  extends: {
    settings: {
      fields: { themes: themesField },
      view(_, { tables }) {
        const { number, name, place, properties } = the(tables, "scene");
        return { scene: { number, name, place, properties } };
      },
      public: ["themes", "scene"],
    },
    characters: {
      view({ id }, { tables }) {
        const { grant, wroteIn } = grantOf(tables, id);
        return { grant, wroteTruth: wroteIn.includes(the(tables, "scene").key) };
      },
      public: ["grant", "wroteTruth"],
    },
  },
});
