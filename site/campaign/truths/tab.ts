import type { Tab } from "../kit/tab.ts";

export default {
  id: "truths",
  order: 55,
  title: () => "Truths",
  shown: (view) => view.systems.includes("truths"),
  load: () => import("./Truths.tsx"),
} satisfies Tab;
