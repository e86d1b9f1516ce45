import type { Tab } from "../kit/tab.ts";

export default {
  id: "characters",
  order: 60,
  title: () => "Characters",
  shown: () => true,
  load: () => import("./Characters.tsx"),
} satisfies Tab;
