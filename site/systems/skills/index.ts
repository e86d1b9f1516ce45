import type { SystemEntry } from "../../campaign/kit/systems.ts";

export default {
  uses: "Searches in town, and the price of haste",
  load: () => import("./parts.tsx"),
} satisfies SystemEntry;
