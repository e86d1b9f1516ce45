import { journalFields } from "../../../sheets/options.ts";
import type { SystemSheets } from "../../../sheets/sheet.ts";

export const journalSheets = {
  id: "journal",
  sheets: {
    journal: {
      title: "Journal",
      about: "A campaign as a book, with a chapter for each session or stretch of time.",
      reads: [],
      needsCampaign: true,
      fields: journalFields,
      readyMade: [{ title: "A blank journal" }],
      load: () => import("./book.ts"),
    },
  },
} satisfies SystemSheets;
