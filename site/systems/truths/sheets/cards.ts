import { formatNumber } from "../../../../rules/core/words.ts";
import { byId } from "../../../../rules/files/tables/table.ts";
import { deckJob } from "../../../sheets/cards/deck.ts";
import type { Card } from "../../../sheets/cards/faces.ts";
import {
  boxes,
  caption,
  centred,
  fact,
  passage,
  type Setting,
} from "../../../sheets/cards/parts.ts";
import { heading, type Row, space, stretch } from "../../../sheets/flow.ts";
import type { LayoutJob } from "../../../sheets/font-coverage.ts";
import type { Options } from "../../../sheets/options.ts";
import { divider, ruled } from "../../../sheets/ornament.ts";
import { chosen, type SheetData } from "../../../sheets/sheet.ts";

interface Truth {
  readonly text?: string;
  readonly owner?: string;
  /** A person, thing or place. It is the GM's, and earns no motes. */
  readonly selfOwned?: boolean;
  readonly motes?: number;
  readonly grant?: number;
  readonly upgrades?: readonly string[];
  readonly hiddenPowers?: string;
}

/** Past this, motes are written as a number, and the boxes count on from it. */
const MOST_TICKED = 25;

function wording(text: string | undefined, { width, em }: Setting): Row[] {
  if (!text) return [ruled(width, 3)];
  const scale = text.length <= 40 ? 2.1 : text.length <= 90 ? 1.7 : text.length <= 300 ? 1.3 : 1;
  const style = { face: "italic", size: em * scale, align: "centre", leading: 1.1 } as const;
  return heading(text, style, width);
}

function moteRows({ motes = 0, grant = 0 }: Truth, setting: Setting): Row[] {
  const ticked = motes > MOST_TICKED ? 0 : motes;
  const name = ticked < motes ? `motes: ${formatNumber(motes)}, and` : "motes";
  return [
    ...caption(name, setting, true),
    ...boxes(ticked > 10 ? 30 : 15, ticked, setting),
    ...(grant > 0 ? fact("grant", formatNumber(grant), setting) : []),
  ];
}

function truthCard(truth: Truth): Card {
  const { text, owner, selfOwned, upgrades = [], hiddenPowers } = truth;
  return {
    name: text ?? "",
    cover: owner ?? "A Truth",
    body: (setting) => [
      ...caption(selfOwned ? "a truth of its own" : "a truth", setting, true),
      space(setting.em * 0.3),
      stretch,
      ...wording(text, setting),
      divider(setting.width, setting.em * 1.6),
      ...(owner || selfOwned ? centred(owner, setting) : fact("held by", undefined, setting)),
      stretch,
      space(setting.em * 0.5),
      ...(selfOwned ? [] : moteRows(truth, setting)),
      ...passage("hidden powers", hiddenPowers, setting),
      ...(upgrades.length > 0
        ? passage("upgrades", upgrades.join("; "), setting)
        : [space(setting.em * 0.4), ...caption("upgrades", setting)]),
      ruled(setting.width, 1),
      space(setting.em * 0.4),
      ...caption("rewritten as", setting),
      ruled(setting.width, 2),
    ],
  };
}

function truthsIn(data: SheetData): Truth[] | undefined {
  const { view, file, answer } = data;
  if (answer) {
    const { motes, grant } = answer.result as Truth;
    return [{ text: answer.title, motes, grant }];
  }
  if (!view) return undefined;
  const owners = byId(view.characters);
  // In a table with no owners at all, the truths are waiting for one, and are not self-owned.
  const hasOwners = !file || view.truths.some(({ owner }) => owner);
  return chosen(data, view.truths).map((truth) => ({
    ...truth,
    owner: owners.get(truth.owner)?.name,
    selfOwned: hasOwners && !truth.owner,
    upgrades: truth.upgrades.map(({ text }) => text),
  }));
}

export default function truthCards(data: SheetData, options: Options): LayoutJob {
  return deckJob("Truth cards", "truths", truthsIn(data), truthCard, options);
}
