import { type Entry, entryFor, viewOf } from "../../rules/campaign/index.ts";
import { readInputs } from "../../rules/core/inputs.ts";
import { Refusal } from "../../rules/core/refusal.ts";
import { historyQuery, viewQuery } from "../../rules/sharing/inputs.ts";
import type { HistoryPage, LinkView } from "../../rules/sharing/protocol.ts";
import { writeFile } from "./file.ts";
import { jsonReply, PRIVATE, taggedReply } from "./json.ts";
import { linkNamed, requireGm, shown, viewerOf } from "./links.ts";
import type { Store, StoredLink } from "./store.ts";
import type { Visit } from "./visit.ts";

function seenThrough({ store, link }: Visit, as: string | undefined): StoredLink {
  if (as === undefined) return link;
  requireGm(link, "look through another link");
  return linkNamed(store.head, as, "as");
}

export function viewText({ head, state }: Store, link: StoredLink): string {
  const view = viewOf(state, viewerOf(head, link));
  return JSON.stringify({ revision: link.revision, link: shown(link), ...view } satisfies LinkView);
}

export function view(visit: Visit): Response {
  const link = seenThrough(visit, readInputs(viewQuery, visit.query).as);
  const version = [link.id, link.revision, visit.store.head.restoredAt].filter(Boolean).join(".");
  return taggedReply(visit.headers, version, () => viewText(visit.store, link));
}

export function live(visit: Visit): Response {
  const followed = seenThrough(visit, readInputs(viewQuery, visit.query).as);
  return visit.sockets.accept(visit.store, visit.link, followed, visit.headers);
}

export function history(visit: Visit): Response {
  const { as, limit, before } = readInputs(historyQuery, visit.query);
  const { head, state, log } = visit.store;
  const viewer = viewerOf(head, seenThrough(visit, as));
  const past = log.backFrom(before);
  if (before !== undefined) {
    // A cursor is an entry's id, so it counts no secrets; a hidden one answers as a missing one.
    const { value } = past.next();
    if (!value || !entryFor(state, viewer, value.record, value)) {
      throw new Refusal(
        "missing",
        "before",
        "There is no such entry.",
        "Start from the first page.",
      );
    }
  }
  const entries: Entry[] = [];
  for (const { record, imported } of past) {
    const entry = entryFor(state, viewer, record, { imported });
    if (!entry) continue;
    if (entries.length === limit)
      return jsonReply({ entries, next: entries.at(-1)?.id } satisfies HistoryPage);
    entries.push(entry);
  }
  return jsonReply({ entries });
}

export function exportFile({ store, link }: Visit): Response {
  requireGm(link, "export the campaign");
  const headers = { ...PRIVATE, "content-disposition": 'attachment; filename="campaign.json"' };
  return new Response(writeFile(store), { headers });
}
