import type { Given } from "../../rules/core/inputs.ts";
import { Refusal } from "../../rules/core/refusal.ts";
import { type AnyRule, answer, roll } from "../../rules/core/rule.ts";
import { lightRules } from "../../rules/light-rules.ts";
import { type Address, readAddress } from "../../rules/links/address.ts";
import { unpackAddress } from "../../rules/links/packed.ts";
import { onlyCampaignId, PUBLISHED_CALENDAR } from "../../rules/links/published.ts";
import { heavyRules } from "../heavy-rules.ts";

/** A page that has an embed, and what a preview of it says. */
export interface EmbeddablePage {
  readonly path: string;
  readonly title: string;
  /** What a query holds for this page. */
  read(query: string): Address;
  describe(address: Address): Promise<string>;
  /** About what its embed needs on a phone, in pixels. */
  height(address: Address): number;
}

function summaryOf(rule: AnyRule, { given: asked, refusal }: Address): string {
  const given = Object.keys(asked).length > 0 ? asked : (rule.example as Given);
  if (refusal) return rule.about;
  try {
    const { faces: _, ...inputs } = given;
    // Without a seed the page would roll other dice than the preview did.
    const { summary, input } = rule.roll && given.seed ? roll(rule, given) : answer(rule, inputs);
    const author = rule.author?.(input);
    return author ? `${summary} (By ${author})` : summary;
  } catch (error) {
    if (error instanceof Refusal) return rule.about;
    throw error;
  }
}

function calculator(rule: AnyRule): EmbeddablePage {
  return {
    path: `/${rule.id}/`,
    title: rule.title,
    read: (query) => readAddress(query),
    describe: async (address) => summaryOf(rule, await unpackAddress(address)),
    height({ options: { lock = [], hide = [] } }): number {
      const shown = Object.keys(rule.inputs).filter((name) => ![...lock, ...hide].includes(name));
      return 620 + 50 * shown.length;
    },
  };
}

const subjects: readonly EmbeddablePage[] = [
  ...lightRules.map(calculator),
  {
    path: PUBLISHED_CALENDAR,
    title: "Campaign calendar",
    read(query): Address {
      const address = readAddress(query);
      return { ...address, given: onlyCampaignId(address.given) };
    },
    describe: async () => "Today’s date in our campaign, and what is coming.",
    height: () => 720,
  },
];

/** What is at the path of a page, or of its embed. */
export async function embeddableAt(pathname: string): Promise<EmbeddablePage | undefined> {
  const path = pathname.replace(/^\/embed\//, "/").replace(/\/?$/, "/");
  const load = heavyRules.get(path.slice(1, -1));
  return load ? calculator((await load()).default) : subjects.find((each) => each.path === path);
}
