import type { Given } from "../rules/core/inputs.ts";
import { between, many, oneOf, word } from "./fresh.ts";

export interface RuleInputs {
  /** True if the answer is a formula, with no search and no distribution to work out. */
  readonly closed?: boolean;
  usual(): Given;
  /** The most work that the limits allow. Left out where every input costs the same. */
  dearest?(): Given;
}

const reader = (): Given => ({ pow: between(8, 18), edu: between(8, 21), int: between(8, 18) });

const tome = (): Given => ({
  length: between(1, 64),
  condition: oneOf(-20, 0, 20, 50, 100),
  madness: between(-2, 12),
  difficulty: between(0, 15),
});

const hugeDice = (): string => `${between(98, 100)}d100-${between(4000, 5000)}`;

function party(readers: number, tomes: number, languages: number): Given {
  const names = many(languages, word);
  return {
    readers: many(readers, () => ({
      name: word(),
      languages: names.map((name) => `${name} ${between(10, 90)}`).join(","),
      ...reader(),
    })),
    tomes: many(tomes, () => ({
      name: word(),
      language: names.at(-1),
      mythos: between(0, 12),
      ...tome(),
    })),
  };
}

/** Fresh inputs for every rule in the catalog. */
export const ruleInputs: Readonly<Record<string, RuleInputs>> = {
  "dice/odds": {
    usual: () => ({ dice: `${between(1, 4)}d${oneOf(4, 6, 8, 10, 20)}+${between(0, 9)}` }),
    dearest: () => ({ dice: hugeDice() }),
  },
  "tomes/reading-time": { closed: true, usual: () => ({ ...tome(), ...reader() }) },
  "tomes/party": { usual: () => party(4, 6, 2), dearest: () => party(20, 50, 30) },
  "tomes/design": {
    usual: () => ({ hours: between(2, 200), ...reader() }),
    dearest: () => ({
      hours: oneOf(4, 8, 16, 32),
      pow: 24,
      edu: 24,
      int: 24,
      difficultyAid: 9,
      count: 20,
    }),
  },
  "tomes/sessions": {
    closed: true,
    usual: () => ({
      hours: between(4, 99),
      mythos: between(1, 6),
      language: between(40, 90),
      sanity: "2d6",
    }),
    dearest: () => ({
      hours: between(4, 99),
      mythos: 50,
      language: 1,
      sanity: `${hugeDice()}/${hugeDice()}`,
      within: 1e6,
    }),
  },
  "tomes/spell": {
    closed: true,
    usual: () => ({ sanity: `1d${between(2, 10)}`, int: between(8, 18), within: between(20, 200) }),
    dearest: () => ({ sanity: `${hugeDice()}/${hugeDice()}`, int: 1 }),
  },
};
