import type { SystemEntry } from "../../campaign/kit/systems.ts";

export default {
  uses: "Seasons, books and glosses, for Ars Magica",
  firstDay: "1 March 1220",
  tab: { id: "seasons", order: 40, title: "Seasons", load: () => import("./Seasons.tsx") },
  load: () => import("./parts.tsx"),
} satisfies SystemEntry;
