import { defineSheets } from "../../../sheets/sheet.ts";

export default defineSheets({
  id: "otherworlds",
  reference: () => import("./reference.ts"),
});
