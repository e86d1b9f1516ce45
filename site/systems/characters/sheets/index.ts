import { defineSheets } from "../../../sheets/sheet.ts";

export default defineSheets({
  id: "characters",
  reference: () => import("./reference.ts"),
});
