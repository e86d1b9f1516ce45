import type { SystemSheets } from "../../../sheets/sheet.ts";

export const otherworldsSheets = {
  id: "otherworlds",
  reference: () => import("./reference.ts"),
} satisfies SystemSheets;
