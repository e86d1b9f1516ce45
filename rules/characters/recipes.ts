import { groupField } from "../core/collections.ts";
import { type Field, optional } from "../core/field.ts";
import { quote, Refusal } from "../core/refusal.ts";
import { textField, wholeField } from "../core/scalars.ts";
import { listed, plural } from "../core/words.ts";
import { specializationsAt } from "./roles.ts";

export const alignments = ["lawful", "neutral", "chaotic"] as const;

export type Alignment = (typeof alignments)[number];

/** One specialization in Crafting. It adds to the numbered `recipe`, or else starts a new one. */
export interface CraftingPick {
  readonly recipe?: number;
  readonly tool?: string;
  readonly material?: string;
  readonly object?: string;
}

export interface Recipe {
  readonly tools: string[];
  readonly materials: string[];
  readonly objects: string[];
}

/** As many as the highest level allows. */
export const MAX_PICKS = 33;

const word = (label: string): Field<string | undefined> => optional(textField({ label, max: 60 }));

const group = groupField(
  {
    recipe: optional(wholeField({ label: "Adds to recipe", min: 1, max: MAX_PICKS })),
    tool: word("Tool"),
    material: word("Material"),
    object: word("Object"),
  },
  { label: "Pick" },
);

/** `loom/wool/cloaks` starts a recipe, and `1: dye vat/woad/` adds to the first. */
export const pickField: Field<CraftingPick> = {
  ...group,
  expects: `tool/material/object, with "1:" in front to add to recipe 1; or ${group.expects}`,
  coerce(given): unknown {
    if (typeof given !== "string" || /^\s*\{/.test(given)) return group.coerce?.(given);
    const recipe = /^\s*(\d+):/.exec(given);
    const words = given.slice(recipe?.[0].length).split("/", 4);
    if (words.length > 3) {
      throw new Refusal(
        "bad-input",
        "",
        `${quote(given)} has more than three parts.`,
        "Write tool/material/object.",
      );
    }
    const [tool, material, object] = words.map((each) => each.trim());
    return group.coerce?.({ recipe: recipe?.[1], tool, material, object });
  },
  toText(pick): string {
    const words = [pick.tool, pick.material, pick.object];
    if (words.some((each) => /[/:{]/.test(each ?? ""))) return JSON.stringify(pick);
    return (pick.recipe ? `${pick.recipe}:` : "") + words.join("/");
  },
};

function addWord(words: string[], added: string | undefined): void {
  if (added && !words.includes(added)) words.push(added);
}

/** The recipes that a character's picks build. Refuses picks that the character cannot have. */
export function craftRecipes(
  level: number,
  alignment: Alignment,
  picks: readonly CraftingPick[],
): Recipe[] {
  if (alignment === "chaotic") {
    const reason = "A Chaotic character cannot take Crafting.";
    throw new Refusal(
      "against-rules",
      "alignment",
      reason,
      "It is for the Lawful and the Neutral.",
    );
  }
  const allowed = specializationsAt(level);
  if (picks.length > allowed) {
    const reason = `Level ${level} has ${plural(allowed, "specialization")}, too few for ${plural(picks.length, "pick")}.`;
    throw new Refusal(
      "against-rules",
      "picks",
      reason,
      `Drop a pick, or reach level ${3 * picks.length}.`,
    );
  }
  const recipes: Recipe[] = [];
  picks.forEach(({ recipe: number = recipes.length + 1, tool, material, object }, at) => {
    if (!tool && !material && !object) {
      throw new Refusal(
        "bad-input",
        `picks.${at}`,
        `Pick ${at + 1} is empty.`,
        "Give a tool, a material or an object.",
      );
    }
    if (number === recipes.length + 1) recipes.push({ tools: [], materials: [], objects: [] });
    const recipe = recipes[number - 1];
    if (!recipe) {
      const reason = `Pick ${at + 1} adds to recipe ${number}, which no earlier pick has started.`;
      throw new Refusal(
        "bad-input",
        `picks.${at}.recipe`,
        reason,
        "Leave the number out to start a new recipe.",
      );
    }
    addWord(recipe.tools, tool);
    addWord(recipe.materials, material);
    addWord(recipe.objects, object);
  });
  return recipes;
}

/** A blank that no pick has filled yet is drawn as one. */
export function recipeSentence({ tools, materials, objects }: Recipe): string {
  const blank = (words: readonly string[]): string => listed(words) || "____";
  return `With my ${blank(tools)} I can turn ${blank(materials)} into ${blank(objects)}.`;
}
