import type { Created, PublicView } from "../../../rules/sharing/protocol.ts";
import { attempt, type Transport } from "./http.ts";

export interface NewCampaign {
  readonly name: string;
  readonly calendar?: unknown;
  readonly systems?: readonly string[];
}

export function createCampaign(given: NewCampaign, transport: Transport = {}): Promise<Created> {
  return attempt(transport, "", { body: JSON.stringify(given) });
}

/** Makes a new campaign, with new links, from an export. */
export function importCampaign(file: Blob | string, transport: Transport = {}): Promise<Created> {
  return attempt(transport, "/import", { body: file });
}

export function readPublished(id: string, transport: Transport = {}): Promise<PublicView> {
  return attempt(transport, `/${encodeURIComponent(id)}/public`, {});
}
