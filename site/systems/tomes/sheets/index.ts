import { cardFields, gridFields, unmarkedFields } from "../../../sheets/options.ts";
import type { SystemSheets } from "../../../sheets/sheet.ts";

export const tomesSheets = {
  id: "tomes",
  sheets: {
    "tome-cards": {
      title: "Tome cards",
      about: "A prop with a reading log for the players, and all its secrets for the Keeper.",
      reads: ["tomes"],
      fields: cardFields,
      showsUnmarked: true,
      titleLabel: "Title",
      readyMade: [
        { title: "Tome cards for players", example: "tomes" },
        {
          name: "tome-cards-gm",
          title: "Tome cards for the Keeper",
          example: "tomes",
          options: { audience: "gm" },
        },
      ],
      load: () => import("./cards.ts"),
    },
    "party-grid": {
      title: "Party grid",
      about: "Who reads what: every investigator against every tome.",
      reads: ["tomes", "characters"],
      fields: { ...gridFields, ...unmarkedFields },
      readyMade: [{}],
      load: () => import("./party-grid.ts"),
    },
  },
  examples: {
    tomes: {
      hint: "title, length\nThe Tide Ledger, 4 h",
      text: `title,apparent title,look,language,length,condition,legibility,madness,difficulty,complexity,mythos,sanity,spells,note,secret
The Tide Ledger,Harbour Accounts for 1871,"Green cloth, stiff with salt. The later pages are ruled in another ink.",English,4 h,worn,cramped,6,3,3,2,1/1d4,Call the Ebb (1d4),The last entry is dated next week.,no
De Ostiis,,"A squat folio with a hasp, and no keyhole.",Latin,8 h,sound,crabbed,3,10,9,6,1d4/2d6,Unlatch (1d6); Seal a Threshold (1d8),,no
The Beekeeper’s Last Summer,,A privately printed memoir that smells of wax.,English,2 h,pristine,clear,3,0,3,1,0/1d3,,The hives are drawn from inside.,no
Chants du Puits Sec,A Village Hymnal,"Pocket-sized, and always cold to the touch.",French,1 h,fragile,clear,12,5,6,3,1d3/1d6,Draw Up (1d6),,no
Tables of the Ninth Moon,,"Three hundred pages of figures, bound in boards.",German,16 h,sound,cramped,0,15,12,8,1d6/2d6,Fix the Hour (2d4),Needs an ephemeris.,no
Letters to a Drowned Sister,A Bundle of Letters,Forty letters in a ribbon. Half are the replies.,English,2 h,worn,crabbed,6,3,0,2,1/1d6,,,no
Περὶ Σιγῆς,On Silence,"Vellum, scraped and written over at least twice.",Greek,4 h,fragile,illegible,3,10,12,7,1d4/1d10,Hush (1d10),,no
A Guide to the Lesser Tunnels,,"A railway pamphlet, with a map that folds out too far.",English,10 min,sound,handsome,3,0,3,1,0/1,,Line 9 was never built.,no
The Ashgrove Minutes,Minutes of a Dining Club,"Six calf volumes, in eleven hands.",English,32 h,sound,cramped,3,5,6,5,1d3/1d8,Set a Place (1d6),,no
`,
    },
    characters: {
      hint: "name\nMabel Quill",
      text: `name,pow,edu,int,languages
Dr Ashby,11,20,16,"English, Latin 60, Greek 30"
Mabel Quill,16,13,14,"English, French 55"
`,
    },
  },
  reference: () => import("./reference.ts"),
} satisfies SystemSheets;
