import { almanacFields } from "../../../sheets/options.ts";
import type { SystemSheets } from "../../../sheets/sheet.ts";

export const almanacSheets = {
  id: "almanac",
  sheets: {
    almanac: {
      title: "Almanac",
      about: "A line for each day at one place: the sun, the moon, eclipses and the weather.",
      reads: ["calendar"],
      fields: almanacFields,
      readyMade: [{ title: "The sky of New York in 1925" }],
      load: () => import("./almanac.ts"),
    },
  },
} satisfies SystemSheets;
