import type { SystemEntry } from "../../campaign/kit/systems.ts";

export default {
  uses: "Notes, factions’ plans, portents and rumours",
  load: () => import("./parts.tsx"),
} satisfies SystemEntry;
