import type { SystemEntry } from "../../campaign/kit/systems.ts";

export default {
  uses: "Journeys to Faerie and Muspel",
  tab: { id: "journeys", order: 50, title: "Journeys", load: () => import("./Journeys.tsx") },
  load: () => import("./parts.tsx"),
} satisfies SystemEntry;
