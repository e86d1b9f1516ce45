import type { Tab } from "../kit/tab.ts";

export default {
  id: "seasons",
  order: 40,
  title: () => "Seasons",
  shown: (view) => view.systems.includes("study"),
  load: () => import("./Seasons.tsx"),
} satisfies Tab;
