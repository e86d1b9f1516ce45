import type { Tab } from "../kit/tab.ts";

export default {
  id: "tomes",
  order: 30,
  title: () => "Tomes",
  shown: (view) => view.systems.includes("tomes"),
  load: () => import("./Tomes.tsx"),
} satisfies Tab;
