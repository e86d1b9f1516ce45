import { defineSheets } from "../../../sheets/sheet.ts";

export default defineSheets({
  id: "skills",
  reference: () => import("./reference.ts"),
});
