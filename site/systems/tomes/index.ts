import type { SystemEntry } from "../../campaign/kit/systems.ts";

export default {
  uses: "Mythos tomes and their spells, for Call of Cthulhu",
  firstDay: "",
  tab: { id: "tomes", order: 30, title: "Tomes", load: () => import("./Tomes.tsx") },
  load: () => import("./parts.tsx"),
} satisfies SystemEntry;
