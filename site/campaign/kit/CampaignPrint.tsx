import type { JSX } from "preact";
import type { View } from "../../../rules/campaign/engine.ts";
import type { Given } from "../../../rules/core/inputs.ts";
import { PrintButton } from "../../print/PrintButton.tsx";
import type { SheetName } from "../../sheets/options.ts";
import type { Campaign } from "../client/index.ts";
import { useCampaign } from "./context.ts";

/** What the table sees, from the server, so that no secret is left to this page to remove. */
async function tableView(campaign: Campaign): Promise<View> {
  const links = campaign.snapshot.sharing?.links ?? [];
  const shared = links.filter(({ role, characters }) => role !== "gm" && characters.length === 0);
  const link = shared.find(({ role }) => role === "player") ?? shared[0];
  if (!link) {
    throw new Error("The players' version needs a link for the whole table. Make one in Sharing.");
  }
  const seen = campaign.viewAs(link.id);
  const { promise, resolve, reject } = Promise.withResolvers<View>();
  seen.subscribe(({ status, view }) => {
    if (view) resolve(view);
    else if (status !== "connecting") reject(new Error("The players' view could not be fetched."));
  });
  return promise.finally(() => seen.close());
}

export function CampaignPrint(props: {
  sheet: SheetName;
  label: string;
  only?: readonly string[];
  shown?: Given;
}): JSX.Element {
  const { campaign, view } = useCampaign();
  const { sheet, label, only, shown } = props;
  return (
    <PrintButton
      {...{ sheet, label, shown }}
      source={{ kind: "campaign", view, only, playerView: () => tableView(campaign) }}
    />
  );
}
