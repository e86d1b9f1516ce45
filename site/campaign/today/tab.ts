import type { Tab } from "../kit/systems.ts";

export default {
  id: "today",
  order: 10,
  title: "Today",
  load: () => import("./Today.tsx"),
} satisfies Tab;
