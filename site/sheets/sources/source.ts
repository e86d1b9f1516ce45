import type { View } from "../../../rules/campaign/view.ts";
import { Refusal } from "../../../rules/core/refusal.ts";
import type { Audience } from "../options.ts";
import type { Worked } from "../reference/worked.ts";
import type { Rows } from "./rows.ts";
import type { SheetData } from "./sheet-data.ts";

interface CampaignSource {
  readonly kind: "campaign";
  readonly view: View;
  /** What the table sees, which a GM needs for the players' version. Its error is shown as it is. */
  playerView?(): View | Promise<View>;
  /** The ids of the tomes, books or truths to print, if not all of them. */
  readonly only?: readonly string[];
}

/** Where a sheet's contents come from. */
export type Source =
  | { readonly kind: "blank" }
  | ({ readonly kind: "answer"; readonly title?: string } & Worked)
  | ({ readonly kind: "rows" } & Rows)
  | ({ readonly kind: "calendar" } & Pick<Rows, "calendar" | "year" | "notes">)
  | CampaignSource;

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

export async function sheetDataOf(source: Source, audience: Audience): Promise<SheetData> {
  switch (source.kind) {
    case "blank":
      return {};
    case "answer":
      return (await import("./answer.ts")).answerData(source, source.title, audience);
    case "rows":
    case "calendar":
      return (await import("./rows.ts")).rowsData(source, audience);
    case "campaign": {
      const { campaignData } = await import("./campaign.ts");
      return campaignData(await viewFor(source, audience), source.only);
    }
  }
}
