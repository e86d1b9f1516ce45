import { calendarFields } from "../../../sheets/options.ts";
import type { SystemSheets } from "../../../sheets/sheet.ts";

export const calendarSheets = {
  id: "calendar",
  sheets: {
    calendar: {
      title: "Calendar",
      about: "A month a page with room to write, or a year at a glance, with seasons and moons.",
      reads: ["calendar", "notes"],
      takesPreset: true,
      fields: calendarFields,
      readyMade: [
        { title: "Sajavedra, month by month" },
        { name: "calendar-year", title: "The Sajavedran year", options: { layout: "year" } },
        {
          name: "calendar-1925",
          title: "1925, with its moons",
          options: { layout: "year" },
          source: { kind: "calendar", calendar: "gregorian", year: 1925 },
        },
      ],
      load: () => import("./calendar.ts"),
    },
  },
  examples: {
    notes: {
      hint: "date, title\n112-1-4, Market day",
      text: `date,title,text,days,repeat,secret
112-1-1,New Year,,1,yearly,no
112-1-4,Market day,,1,weekly,no
112-1-16,The salt caravan is due,It has been late three years running.,3,,no
`,
    },
  },
  reference: () => import("./reference.ts"),
} satisfies SystemSheets;
