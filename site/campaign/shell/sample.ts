import { sampleCampaign } from "../../../rules/sample-campaign.ts";
import { Campaign, type Created, createCampaign } from "../client/index.ts";

/** A fresh copy of the invented campaign. */
export async function createSample(): Promise<Created> {
  const created = await createCampaign(sampleCampaign.creation);
  const campaign = new Campaign({ id: created.id, key: created.keys.gm });
  await campaign.send(sampleCampaign.commands).finally(() => campaign.close());
  return created;
}
