import type { SystemEntry } from "../../campaign/kit/systems.ts";

export default {
  uses: "Start and end each evening, and share a recap",
  load: () => import("./parts.tsx"),
} satisfies SystemEntry;
