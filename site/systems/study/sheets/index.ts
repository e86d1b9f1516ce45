import { calendarFields, cardFields, gridFields, unmarkedFields } from "../../../sheets/options.ts";
import type { SystemSheets } from "../../../sheets/sheet.ts";

export const studySheets = {
  id: "study",
  sheets: {
    "book-cards": {
      title: "Book cards",
      about: "A covenant's book, with its levels and a margin for glosses.",
      reads: ["books"],
      fields: { ...cardFields, ...unmarkedFields },
      titleLabel: "Title",
      readyMade: [{ example: "books" }],
      load: () => import("./cards.ts"),
    },
    "season-ledger": {
      title: "Season ledger",
      about: "What each magus did with each season.",
      reads: ["characters"],
      fields: { ...gridFields, year: calendarFields.year },
      readyMade: [{}],
      load: () => import("./ledger.ts"),
    },
  },
  examples: {
    books: {
      hint: "title, subject, levels\nOn Beginning, Creo, 2/7",
      text: `title,subject,kind,levels,language,author,note,secret
De Flammis Minoribus,Ignem,art,0/6,Latin,Aldric of Vesoul,,no
The Patient Furnace,Ignem,art,6/12,Latin,Aldric of Vesoul,Scorched at one corner.,no
Wells and What They Keep,Aquam,art,3/9,Latin,Berthe the Lame,,no
A Ladder of Winds,Auram,art,8/20,Latin,Odo Corvinus,,no
On Beginning,Creo,art,2/7,Latin,Sister Ysolde,,no
The Anatomy of Sleep,Mentem,art,5/13,Greek,Kallinikos,On loan until midsummer.,no
Stones That Remember,Terram,art,4/10,Latin,Hob of the Quarry,,no
A Herbal for the Wary,Herbam,art,1/5,Occitan,Na Garsenda,,no
Customs of the Hill Folk,Faerie Lore,knowledge,3/15,Latin,Brother Emeric,,no
`,
    },
  },
  reference: () => import("./reference.ts"),
} satisfies SystemSheets;
