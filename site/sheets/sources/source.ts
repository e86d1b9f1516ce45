import type { View } from "../../../rules/campaign/index.ts";
import { Refusal } from "../../../rules/core/refusal.ts";
import type { Audience, Options, SheetName } from "../options.ts";
import type { Worked } from "../reference/worked.ts";
import type { Rows } from "./rows.ts";
import type { SheetData } from "./sheet-data.ts";
import { visibleRows } from "./visible-rows.ts";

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

export async function sheetDataOf(
  sheet: SheetName,
  source: Source,
  options: Options,
): Promise<SheetData> {
  const { audience } = options;
  const visible = sheet !== "reference" && visibleRows(sheet, source, options);
  if (visible) return (await import("./rows.ts")).rowsData(visible.rows, audience);
  if (source.kind === "answer") {
    return (await import("./answer.ts")).answerData(source, source.title, audience);
  }
  if (source.kind !== "campaign") return {};
  const { campaignData } = await import("./campaign.ts");
  return campaignData(await viewFor(source, audience), source.only);
}
