import type { SystemEntry } from "../../campaign/kit/systems.ts";

export default {
  uses: "Torches, spells, wandering checks, rations and clocks",
  load: () => import("./parts.tsx"),
} satisfies SystemEntry;
