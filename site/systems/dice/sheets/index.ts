import { answer } from "../../../../rules/core/rule.ts";
import { cardFields } from "../../../sheets/options.ts";
import type { SystemSheets } from "../../../sheets/sheet.ts";
import type { SheetSource } from "../../../sheets/sources/source.ts";

export const diceSheets = {
  id: "dice",
  sheets: {
    "table-cards": {
      title: "Table cards",
      about: "A random table on a card, or on as many as it takes.",
      reads: [],
      text: {
        label: "table",
        hint: "Weather (d6)\n1-3 Fog\n4-6 Rain for 1d4 hours",
        text: `On the marsh road (2d6)
2-4 2d4 eel poachers, who have seen nothing
5-8 [Weather]
9-11 A pedlar selling [wares]
12 A heron that knows your name

Weather
1-3 Fog until noon
4-5 Rain for 1d6 hours
6 A hard, bright frost

Wares
1 Tallow candles
2 Dry socks
3 A jar of leeches
4 A map of the causeway, one flood out of date
`,
        async read(table): Promise<SheetSource> {
          const { default: rule } = await import("../../../../rules/dice/table.ts");
          return { kind: "answer", rule, input: answer(rule, { table }).input };
        },
      },
      fields: cardFields,
      readyMade: [{}],
      load: () => import("./cards.ts"),
    },
  },
} satisfies SystemSheets;
