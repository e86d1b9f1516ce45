import { wholeField } from "../core/scalars.ts";
import { plural } from "../core/words.ts";

export const roles = ["warrior", "mystic", "spy"] as const;

export type ClassRole = (typeof roles)[number];

export interface CharacterClass {
  readonly name: string;
  readonly roles: readonly ClassRole[];
  features(level: number): string[];
}

/** The post gives rates for the three pure classes only, so the mixed ones have no numbers. */
export const classes: readonly CharacterClass[] = [
  {
    name: "Warrior",
    roles: ["warrior"],
    features: (level) => [
      `Trained in ${2 * level} weapons`,
      `−${level} on Death and Dismemberment rolls`,
    ],
  },
  {
    name: "Mystic",
    roles: ["mystic"],
    features: (level) => [plural(level, "spell die", "spell dice"), "Crafts magic items"],
  },
  {
    name: "Spy",
    roles: ["spy"],
    features: (level) => [
      `${plural(level, "level")} to put into Climb or Swim`,
      `Stalking ${level}`,
      `Tinkering ${level}`,
      "Reads and writes their native language",
      "Lore: further languages and scripts, or rumours",
    ],
  },
  {
    name: "Warlock",
    roles: ["warrior", "mystic"],
    features: () => ["Weapon training", "Spells, but no crafting of magic items"],
  },
  {
    name: "Assassin",
    roles: ["warrior", "spy"],
    features: () => ["Weapon training", "Stealth", "Climbing and swimming"],
  },
  { name: "Trickster", roles: ["mystic", "spy"], features: () => ["Spells", "Stealth"] },
  {
    name: "Polymath",
    roles: ["warrior", "mystic", "spy"],
    features: () => ["Spells", "Stealth", "Some weapon training"],
  },
];

/** The class for one or more roles, in any order. */
export function classOf(chosen: readonly ClassRole[]): CharacterClass {
  const fits = (each: CharacterClass): boolean =>
    roles.every((role) => each.roles.includes(role) === chosen.includes(role));
  return classes.find(fits) as CharacterClass;
}

export function specializationsAt(level: number): number {
  return Math.floor(level / 3);
}

export const characterLevelField = wholeField({ label: "Level", min: 1, max: 100, default: 1 });
