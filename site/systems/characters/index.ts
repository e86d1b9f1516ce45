import type { SystemEntry } from "../../campaign/kit/systems.ts";

export default {
  uses: "Classes from three roles, and crafting",
  load: () => import("./parts.tsx"),
} satisfies SystemEntry;
