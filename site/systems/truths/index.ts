import type { SystemEntry } from "../../campaign/kit/systems.ts";

export default {
  uses: "Phrases that gather motes",
  tab: { id: "truths", order: 55, title: "Truths", load: () => import("./Truths.tsx") },
  load: () => import("./parts.ts"),
} satisfies SystemEntry;
