import type { Tab } from "../kit/systems.ts";

export default {
  id: "characters",
  order: 60,
  title: "Characters",
  load: () => import("./Characters.tsx"),
} satisfies Tab;
