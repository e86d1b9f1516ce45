import {
  type Change,
  decide,
  deltaOf,
  entryFor,
  evolve,
  type Result,
  recordOf,
} from "../../rules/campaign/index.ts";
import { readInputs } from "../../rules/core/inputs.ts";
import { Refusal } from "../../rules/core/refusal.ts";
import { commandQuery } from "../../rules/sharing/inputs.ts";
import { LIMITS } from "../../rules/sharing/limits.ts";
import type { Preview, Receipt } from "../../rules/sharing/protocol.ts";
import { parseBody } from "../requests.ts";
import { jsonReply } from "./json.ts";
import { digest, randomHex } from "./keys.ts";
import { requireGm, viewerOf } from "./links.ts";
import type { Retry } from "./log.ts";
import { isBehind, noteChange } from "./schedule.ts";
import type { Visit } from "./visit.ts";

function retryOf({ headers, body }: Visit): Retry | undefined {
  const key = headers.get("idempotency-key");
  if (!key) return undefined;
  if (key.length <= LIMITS.idempotencyKey) return { key, request: digest(body) };
  const reason = `It is over ${LIMITS.idempotencyKey} characters.`;
  throw new Refusal("bad-input", "Idempotency-Key", reason, "Use something like a UUID.");
}

function earlierReply({ store, link }: Visit, retry: Retry): string | undefined {
  const earlier = store.log.answered(link.id, retry.key);
  if (!earlier || earlier.request === retry.request) return earlier?.reply;
  const reason = "This key was used for another request.";
  throw new Refusal("bad-input", "Idempotency-Key", reason, "Use a new key for each new request.");
}

/** Stores the change, moves the revision of each link that can see it, and tells their sockets. */
function commit(
  { store, sockets, link: author }: Visit,
  change: Change,
  result: Result,
  retry?: Retry,
): string {
  const { head, state } = store;
  const undone = change.undoes && store.log.find(change.undoes);
  const audiences = head.links.map((link) => {
    const viewer = viewerOf(head, link);
    // A GM sees every change, so a delta for one is needed only to be sent.
    const unheard = link.role === "gm" && !sockets.isFollowed(link);
    const delta = unheard ? undefined : deltaOf(state, viewer, change);
    // An undo alters the history of all who read the entry, even if it leaves their view alone.
    const reread = undone && entryFor(state, viewer, undone);
    return { link, viewer, delta: reread ? { ...delta, reread: true as const } : delta };
  });
  const showsInPublic = head.published && deltaOf(state, { role: "viewer" }, change) !== undefined;
  const wasSaved = !isBehind(head.copy);
  const { reply, moved } = store.transact(() => {
    evolve(state, change);
    const record = recordOf(change);
    const moved = audiences
      .map((audience) => ({ ...audience, entry: entryFor(state, audience.viewer, record) }))
      .filter(({ link, delta, entry }) => link.role === "gm" || delta || entry);
    for (const { link } of moved) link.revision++;
    if (showsInPublic) noteChange(head.public, Date.now());
    const reply = JSON.stringify({ revision: author.revision, ...result } satisfies Receipt);
    store.keep(author.id, change, reply, retry);
    return { reply, moved };
  });
  for (const { link, delta, entry } of moved) {
    sockets.tell(link, { type: "change", revision: link.revision, delta, entry });
  }
  if (wasSaved) sockets.tellSharing(store);
  return reply;
}

export function command(visit: Visit): Response {
  const { store, link, query } = visit;
  // A bare `?preview` must not count as left out, which would commit.
  const given = query.preview === "" ? { ...query, preview: true } : query;
  const { preview, expect } = readInputs(commandQuery, given);
  if (preview || expect) requireGm(link, "preview a command");
  const retry = preview ? undefined : retryOf(visit);
  const earlier = retry && earlierReply(visit, retry);
  if (earlier) return jsonReply(earlier);

  const setting = { nonce: randomHex(16), at: new Date().toISOString(), history: store.log };
  const actor = viewerOf(store.head, link);
  const { change, result, outcome } = decide(store.state, actor, parseBody(visit.body), setting);
  if (preview) {
    return jsonReply({
      revision: link.revision,
      ...result,
      expect: digest(outcome),
    } satisfies Preview);
  }
  if (expect && expect !== digest(outcome)) {
    const reason = "Something has changed since the preview, and the outcome would differ.";
    throw new Refusal("conflict", "expect", reason, "Preview it again.");
  }
  return jsonReply(commit(visit, change, result, retry));
}
