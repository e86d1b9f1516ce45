import { listField } from "../core/collections.ts";
import { defineRule } from "../core/rule.ts";
import { choiceField, textField, wholeField } from "../core/scalars.ts";
import { formatChance, formatNumber, plural } from "../core/words.ts";
import type { Roller } from "../dice/roller.ts";

/** The post's two rumours, in our words. */
export const signRumours = [
  "The Mage War broke out under the Rooster and will not be over until the Pig, and a long reign of the Rat lies beyond it.",
  "A sign should last ten years, yet the Dog has had twelve, and they say it is far from done.",
] as const;

export const rumourModes = ["join", "duplicates"] as const;

export type RumourMode = (typeof rumourModes)[number];

export interface Rumour {
  readonly text: string;
  readonly face: number;
  /** It has been heard already in this draw. */
  readonly repeated: boolean;
}

function sidesOf(table: readonly string[], mode: RumourMode): number {
  return table.length + (mode === "join" ? signRumours.length : 0);
}

/** `pick` chooses among the table's rows, counted from 1, where they are not equally likely. */
export function drawRumours(
  table: readonly string[],
  count: number,
  mode: RumourMode,
  roller: Roller,
  pick?: () => number,
): Rumour[] {
  const entries = [...table, ...signRumours];
  const spare = mode === "duplicates" ? [...signRumours] : [];
  const seen = new Set<number>();
  return Array.from({ length: count }, () => {
    const even = pick && mode === "duplicates" ? 1 : roller.roll(sidesOf(table, mode), "rumour");
    const face = pick && even <= table.length ? pick() : even;
    const repeated = seen.has(face);
    const instead = repeated ? spare.shift() : undefined;
    seen.add(face);
    return { text: instead ?? (entries[face - 1] as string), face, repeated: repeated && !instead };
  });
}

/** The chances of hearing none, one and both of the two rumours. */
function chancesHeard(sides: number, count: number, mode: RumourMode): [number, number, number] {
  if (mode === "join") {
    const none = (1 - 2 / sides) ** count;
    const one = 2 * ((1 - 1 / sides) ** count - none);
    return [none, one, count < 2 ? 0 : 1 - none - one];
  }
  let [none, one, both] = [1, 0, 0];
  for (let rolled = 1; rolled < count; rolled++) {
    // With no duplicate so far, every roll has been a new face; with one, all but one have.
    const first = none * Math.min(1, rolled / sides);
    const second = one * Math.min(1, (rolled - 1) / sides);
    [none, one, both] = [none - first, one + first - second, both + second];
  }
  return [none, one, both];
}

function explainMode(table: readonly string[], count: number, mode: RumourMode): string {
  const rolls = `${plural(count, "roll")} of a d${sidesOf(table, mode)}`;
  return mode === "join"
    ? `The two rumours of the signs follow the table's ${table.length}, for ${rolls}.`
    : `In ${rolls}, the first face to come up again gives the rumour of the Mage War, and the second that of the Dog.`;
}

export default defineRule({
  id: "calendar/rumours",
  title: "Rumours of the signs",
  about: "Draws from your rumour table, with the two rumours about the signs worked in.",
  rulings: [
    "The two rumours are reworded. Past the two that they replace, a duplicate is heard again.",
  ],
  inputs: {
    table: listField(textField({ label: "Rumour", max: 300 }), {
      label: "Your rumour table",
      min: 1,
      max: 200,
    }),
    count: wholeField({ label: "Rumours", min: 1, max: 100, default: 3 }),
    mode: choiceField({
      label: "The two rumours of the signs",
      default: "join",
      options: [
        { value: "join", label: "Join the table" },
        { value: "duplicates", label: "Replace the first two duplicates" },
      ],
    }),
  },
  example: {
    table:
      "The ferryman takes no coin after dark,A bell rings under the north reservoir,The salt merchant has two shadows,Herons have left the eastern paddies,The old toll house is lit again,Someone is buying up temple keys",
    count: "4",
  },

  answer({ table, count, mode }) {
    const sides = sidesOf(table, mode);
    const [, one, chanceBoth] = chancesHeard(sides, count, mode);
    const chanceEither = one + chanceBoth;
    const chanceMageWar = chanceBoth + (mode === "join" ? one / 2 : one);
    const chanceDog = chanceBoth + (mode === "join" ? one / 2 : 0);
    const faces = sides * (1 - (1 - 1 / sides) ** count);
    const meanDifferent = faces + (mode === "join" ? 0 : chanceMageWar + chanceDog);
    return {
      result: { sides, chanceMageWar, chanceDog, chanceEither, chanceBoth, meanDifferent },
      summary: `In ${plural(count, "rumour")}, the chance of hearing about the signs is ${formatChance(chanceEither)}, and of hearing both tales ${formatChance(chanceBoth)}.`,
      working: [
        explainMode(table, count, mode),
        `On average the party hears ${plural(Number(formatNumber(meanDifferent)), "different rumour")}.`,
      ],
    };
  },

  roll({ table, count, mode }, roller) {
    const rumours = drawRumours(table, count, mode, roller);
    const different = rumours.filter(({ repeated }) => !repeated).length;
    return {
      result: { rumours, different },
      summary: `The party hears ${plural(different, "different rumour")}.`,
      working: [explainMode(table, count, mode)],
    };
  },

  figures: (_, { chanceMageWar, chanceDog, chanceBoth }) => [
    {
      kind: "bars",
      title: "The chance of hearing",
      unit: "chance",
      bars: [
        { label: "The Mage War", value: chanceMageWar },
        { label: "The Dog", value: chanceDog },
        { label: "Both", value: chanceBoth },
      ],
    },
  ],
});
