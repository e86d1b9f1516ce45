import { cardFields, unmarkedFields } from "../../../sheets/options.ts";
import type { SystemSheets } from "../../../sheets/sheet.ts";

export const truthsSheets = {
  id: "truths",
  sheets: {
    "truth-cards": {
      title: "Truth cards",
      about: "The truth writ large, boxes for its motes, and room to rewrite it.",
      reads: ["truths"],
      fields: { ...cardFields, ...unmarkedFields },
      titleLabel: "The truth",
      readyMade: [{ example: "truths" }],
      load: () => import("./cards.ts"),
    },
  },
  examples: {
    truths: {
      hint: "truth, owner\nEvery map is a promise, Ida",
      text: `truth,owner,motes,upgrades,hidden powers,secret
I never leave a book unfinished,Mabel Quill,7,Rank 1,,no
My coat has one pocket more than yours,Mabel Quill,2,Tool,,no
Doors are a matter of opinion,Osric Vane,4,,,no
I owe the river a favour,Osric Vane,0,,,no
Nobody remembers the quiet one,Tam Linnet,9,Rank 2; Pass unseen,,no
I was right about the lighthouse,Tam Linnet,1,,,no
Every map is a promise,Ida Thorne,3,,,no
My grandmother taught me to lose gracefully,Ida Thorne,5,Rank 1,,no
The reading room that is only there on Thursdays,,0,,It lends out next week’s newspapers.,no
`,
    },
  },
  reference: () => import("./reference.ts"),
} satisfies SystemSheets;
