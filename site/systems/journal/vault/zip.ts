import { strToU8, zipSync } from "fflate";
import { Refusal } from "../../../../rules/core/refusal.ts";
import type { Audience } from "../../../sheets/options.ts";
import { type CampaignSource, campaignDataOf } from "../../../sheets/sources/campaign.ts";
import { vaultFiles } from "./files.ts";

/** A zip counts its files in 16 bits. */
const MOST_FILES = 65_535;

/** The journal as a zip of Markdown files, which unpacks as an Obsidian vault. */
export async function zipJournal(
  source: CampaignSource,
  audience: Audience,
): Promise<{ bytes: Uint8Array<ArrayBuffer>; files: number }> {
  const { view, journal } = await campaignDataOf(source, audience);
  const files = vaultFiles(view, (await journal?.()) ?? []);
  if (files.size > MOST_FILES) {
    const reason = "The journal has more files than a zip can hold.";
    throw new Refusal("too-large", "", reason, "Export the whole campaign in Sharing.");
  }
  const entries = [...files].map(([path, text]) => [path, strToU8(text)]);
  return {
    bytes: zipSync(Object.fromEntries(entries)) as Uint8Array<ArrayBuffer>,
    files: files.size,
  };
}
