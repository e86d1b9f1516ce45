import type { Tab } from "../kit/tab.ts";

export default {
  id: "journeys",
  order: 50,
  title: () => "Journeys",
  shown: (view) => view.systems.includes("otherworlds"),
  load: () => import("./Journeys.tsx"),
} satisfies Tab;
