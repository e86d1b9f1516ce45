import type { Tab } from "../kit/systems.ts";

export default {
  id: "calendar",
  order: 20,
  title: "Calendar",
  shown: (view) => view.systems.includes("calendar") || view.notes.length > 0,
  load: () => import("./Calendar.tsx"),
} satisfies Tab;
