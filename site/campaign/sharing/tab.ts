import type { Tab } from "../kit/systems.ts";

export default {
  id: "sharing",
  order: 90,
  title: "Sharing",
  shown: (view) => view.role === "gm",
  load: () => import("./Sharing.tsx"),
} satisfies Tab;
