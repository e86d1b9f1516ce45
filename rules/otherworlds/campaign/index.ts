import { defineSystem, storedField } from "../../campaign/engine.ts";
import { optional } from "../../core/field.ts";
import { flagField } from "../../core/scalars.ts";
import { commands, worldField } from "./commands.ts";
import { type Digest, digestSchema, writeDigest } from "./digest.ts";

type Own = typeof commands;

declare module "../../campaign/types.ts" {
  interface Journey {
    readonly digest?: Digest;
  }
  interface JourneyView extends Pick<Journey, "digest"> {}
  interface Settings {
    readonly ripVanWinkle: boolean;
  }
  interface Head {
    /** GM */
    readonly ripVanWinkle: boolean | null;
  }
  interface Commands extends Own {}
}

const ripVanWinkle = flagField({
  label: "Rip Van Winkle",
  help: "A 1 on Faerie's first die settles the trip by Muspel's rule.",
});

export default defineSystem({
  id: "otherworlds",
  commands,
  extends: {
    settings: { fields: { ripVanWinkle }, public: [] },
    journeys: {
      fields: { world: optional(worldField), digest: optional(storedField(digestSchema)) },
      public: [],
      redate: ({ digest }, dates) => ({
        digest: digest && {
          ...digest,
          missed: digest.missed.map(({ day, title }) => ({ day: dates.day(day), title })),
        },
      }),
    },
  },
  randomTables: { world: "World events", personal: "Personal events" },
  onArrival: writeDigest,
});
