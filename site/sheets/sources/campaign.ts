import type { Ask, View } from "../../../rules/campaign/engine.ts";
import { Refusal } from "../../../rules/core/refusal.ts";
import type { JournalItem } from "../../../rules/sharing/protocol.ts";
import type { Audience } from "../options.ts";
import type { SheetData } from "../sheet.ts";

export interface CampaignSource {
  readonly kind: "campaign";
  readonly view: View;
  /** What the table sees, which a GM needs for the players' version. Its error is shown as it is. */
  playerView?(): View | Promise<View>;
  /** Puts queries to it as the GM, or as the link whose view the players' version has. */
  askAs?(audience: Audience): Ask;
  /** The whole journal, oldest first, as the same link. */
  journalAs?(audience: Audience): Promise<readonly JournalItem[]>;
  /** The ids of the things to print, if not all of them. */
  readonly only?: readonly string[];
}

async function viewFor({ view, playerView }: CampaignSource, audience: Audience): Promise<View> {
  if (audience === "gm") {
    if (view.role === "gm") return view;
    const reason = "Only a GM's link can print the GM's version.";
    throw new Refusal("forbidden", "audience", reason, "Print the players' one.");
  }
  if (view.role !== "gm") return view;
  const seen = await Promise.resolve(playerView?.()).catch(({ message }: Error) => {
    throw new Refusal("missing", "", message, "");
  });
  if (!seen || seen.role === "gm") throw new Error("A player's sheet needs a player's view.");
  return seen;
}

export async function campaignDataOf(
  source: CampaignSource,
  audience: Audience,
): Promise<SheetData & { view: View }> {
  const { askAs, journalAs, only } = source;
  const journal = journalAs && ((): Promise<readonly JournalItem[]> => journalAs(audience));
  return { view: await viewFor(source, audience), ask: askAs?.(audience), journal, only };
}
