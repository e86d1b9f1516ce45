import type { Tab } from "../kit/tab.ts";

export default {
  id: "today",
  order: 10,
  title: () => "Today",
  shown: () => true,
  load: () => import("./Today.tsx"),
} satisfies Tab;
