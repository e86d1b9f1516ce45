import type { Contents } from "../../../rules/files/contents.ts";
import { type ImportChoices, planImport } from "../../../rules/files/importing.ts";
import { Campaign, type Created, createCampaign } from "../client/index.ts";

/** A new campaign with a file's contents in it. If they are refused, no campaign is left behind. */
export async function createWith(
  creation: Parameters<typeof createCampaign>[0],
  found: Partial<Contents>,
  choices?: ImportChoices,
): Promise<Created> {
  const created = await createCampaign(creation);
  const campaign = new Campaign({ id: created.id, key: created.keys.gm });
  try {
    await campaign.refresh();
    const { view } = campaign.snapshot;
    if (!view) throw new Error("The campaign could not be opened. Try again.");
    const { commands } = planImport(found, view, choices);
    if (commands.length > 0) await campaign.send(commands);
    return created;
  } catch (fault) {
    await campaign.delete().catch(() => {});
    throw fault;
  } finally {
    campaign.close();
  }
}
