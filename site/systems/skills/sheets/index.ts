import type { SystemSheets } from "../../../sheets/sheet.ts";

export const skillsSheets = {
  id: "skills",
  reference: () => import("./reference.ts"),
} satisfies SystemSheets;
