import type { JSX } from "preact";
import type { View } from "../../../rules/campaign/engine.ts";
import type { Given } from "../../../rules/core/inputs.ts";
import { PrintButton } from "../../print/PrintButton.tsx";
import type { SheetName } from "../../sheets/systems.ts";
import type { Campaign } from "../client/index.ts";
import { useCampaign } from "./context.ts";

/** What a viewer sees, from the server, so that no secret is left to this page to remove. */
function tableView(campaign: Campaign): Promise<View> {
  const seen = campaign.viewAs("anyone");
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
      source={{
        kind: "campaign",
        view,
        only,
        playerView: () => tableView(campaign),
        askAs: (audience) => (name, given) =>
          campaign.ask(name, given, audience !== "gm" && view.role === "gm" ? "anyone" : undefined),
      }}
    />
  );
}
