import type { SystemSheets } from "../../../sheets/sheet.ts";

export const charactersSheets = {
  id: "characters",
  reference: () => import("./reference.ts"),
} satisfies SystemSheets;
