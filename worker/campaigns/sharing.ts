// What only a GM does, outside the game and beyond undo: links, publishing and deletion.
import { viewOf } from "../../rules/campaign/index.ts";
import { sameName } from "../../rules/campaign/same.ts";
import { readInputs } from "../../rules/core/inputs.ts";
import { quote, Refusal } from "../../rules/core/refusal.ts";
import { linkEditFields, linkFields } from "../../rules/sharing/inputs.ts";
import { LIMITS } from "../../rules/sharing/limits.ts";
import type { LinkInput } from "../../rules/sharing/protocol.ts";
import { parseInputs } from "../requests.ts";
import { jsonReply } from "./json.ts";
import { digest, newKey, randomHex } from "./keys.ts";
import { linkNamed, newLink, requireGm, sharingOf, shown } from "./links.ts";
import { viewText } from "./reading.ts";
import { noteChange, noteUrgentChange } from "./schedule.ts";
import type { Store, StoredLink } from "./store.ts";
import type { Visit } from "./visit.ts";

function characterIds(
  { state }: Store,
  { role, characters: held = [] }: LinkInput,
  given: readonly string[],
): string[] {
  if (given.length === 0) return [];
  if (role !== "player") {
    throw new Refusal(
      "bad-input",
      "characters",
      "Only a player link has characters.",
      "Leave them out.",
    );
  }
  const { characters } = viewOf(state, { role: "gm" });
  const ids = given.map((named, index) => {
    // One that has been removed stays on the link, in case the removal is undone.
    if (held.includes(named)) return named;
    const matches = characters.filter(({ id, name }) => id === named || sameName(name, named));
    if (matches[0] && matches.length === 1) return matches[0].id;
    const reason = `${matches[0] ? "More than one" : "No"} character is called ${quote(named)}.`;
    throw new Refusal("bad-input", `characters.${index}`, reason, "Give a character's id.");
  });
  return [...new Set(ids)];
}

/** Replaces the links. Assigning a character can alter other players' views, and so revisions. */
function setLinks({ store, sockets }: Visit, links: StoredLink[], edited?: StoredLink): void {
  const assigned = (list: StoredLink[]): string => list.flatMap((link) => link.characters).join();
  const reassigned = assigned(links) !== assigned(store.head.links);
  const watched = (link: StoredLink): boolean =>
    link.id === edited?.id || (reassigned && link.role === "player");
  const versionOf = (link: StoredLink): string => digest(viewText(store, link));
  const before = new Map(
    store.head.links.filter(watched).map((link) => [link.id, versionOf(link)]),
  );
  const moved = store.transact(() => {
    store.head.links = links;
    noteChange(store.head.copy, Date.now());
    const moved = links.filter(
      (link) => before.has(link.id) && before.get(link.id) !== versionOf(link),
    );
    for (const link of moved) link.revision++;
    return moved;
  });
  for (const link of moved) sockets.tell(link, { type: "revision", revision: link.revision });
}

function announce({ store, sockets }: Visit): Response {
  sockets.tellSharing(store);
  return jsonReply(sharingOf(store));
}

export function sharing({ store, link }: Visit): Response {
  requireGm(link, "see the links");
  return jsonReply(sharingOf(store));
}

export function addLink(visit: Visit): Response {
  const { store } = visit;
  requireGm(visit.link, "make a link");
  const input = readInputs(linkFields, parseInputs(visit.body));
  if (store.head.links.length >= LIMITS.links) {
    throw new Refusal(
      "against-rules",
      "",
      `The campaign has ${LIMITS.links} links.`,
      "Revoke one first.",
    );
  }
  const key = newKey();
  const characters = characterIds(store, { role: input.role }, input.characters ?? []);
  const link = newLink(randomHex(6), key, { ...input, characters });
  if (link.role === "gm") link.revision = visit.link.revision;
  setLinks(visit, [...store.head.links, link]);
  visit.sockets.tellSharing(store);
  return jsonReply({ ...shown(link), key }, 201);
}

export function editLink(visit: Visit): Response {
  const { store } = visit;
  requireGm(visit.link, "change a link");
  const link = linkNamed(store.head, visit.subject, "link");
  const { name = link.name, characters: named } = readInputs(
    linkEditFields,
    parseInputs(visit.body),
  );
  const characters = named ? characterIds(store, link, named) : link.characters;
  const edited = { ...link, name, characters };
  setLinks(visit, store.head.links.with(store.head.links.indexOf(link), edited), edited);
  return announce(visit);
}

export function revokeLink(visit: Visit): Response {
  const { store } = visit;
  requireGm(visit.link, "revoke a link");
  const link = linkNamed(store.head, visit.subject, "link");
  const rest = store.head.links.filter((each) => each !== link);
  if (!rest.some(({ role }) => role === "gm")) {
    const reason = "This is the last GM link, and nobody could run the campaign without it.";
    throw new Refusal("against-rules", "link", reason, "Make another GM link first.");
  }
  setLinks(visit, rest);
  store.transact(() => noteUrgentChange(store.head.copy, Date.now()));
  visit.sockets.closeLink(link.id);
  return announce(visit);
}

export function setPublished(visit: Visit, published: boolean): Response {
  const { store } = visit;
  requireGm(visit.link, "publish or unpublish the campaign");
  if (store.head.published !== published) {
    store.transact(() => {
      store.head.published = published;
      noteUrgentChange(store.head.public, Date.now());
      if (!published) noteUrgentChange(store.head.copy, Date.now());
    });
  }
  return announce(visit);
}

export function deleteCampaign({ store, sockets, link }: Visit): Response {
  requireGm(link, "delete the campaign");
  store.erase();
  sockets.closeAll();
  return jsonReply({ deleted: true });
}
