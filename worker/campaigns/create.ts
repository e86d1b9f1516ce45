import { createCampaign } from "../../rules/campaign/index.ts";
import type { Created } from "../../rules/sharing/protocol.ts";
import { parseBody } from "../requests.ts";
import type { CampaignContext } from "./context.ts";
import { readFile } from "./export-file.ts";
import { newKey, randomHex } from "./keys.ts";
import { newLink } from "./links.ts";
import { jsonReply } from "./responses.ts";
import type { Contents } from "./store.ts";

function createWithLinks({ env, req }: CampaignContext, contents: Contents): Response {
  const id = req.param("id") ?? "";
  const keys = { gm: newKey(), player: newKey(), viewer: newKey() };
  const links = (["gm", "player", "viewer"] as const).map((role) =>
    newLink(role, keys[role], { role }),
  );
  env.store.create(id, links, contents);
  return jsonReply({ id, revision: 1, keys } satisfies Created, 201);
}

export async function create(c: CampaignContext): Promise<Response> {
  const state = createCampaign(parseBody(await c.req.text()), randomHex(16));
  return createWithLinks(c, { state, pages: [] });
}

export async function importFile(c: CampaignContext): Promise<Response> {
  return createWithLinks(c, await readFile(c.req.raw.body ?? new Blob().stream()));
}
