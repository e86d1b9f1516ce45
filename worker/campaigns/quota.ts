// Who may add how much. A change is measured before it is applied, so a refusal costs nothing.
import { type Change, recordOf, type State } from "../../rules/campaign/index.ts";
import { LIMITS, tooLarge } from "../../rules/sharing/limits.ts";
import { jsonSize } from "./json-stream.ts";
import type { StoredLink, StoreHead } from "./store.ts";

/** What a player link has used. */
export interface Usage {
  /** Its share of the contents. */
  readonly bytes: number;
  /** The history that it wrote on `day`, which counts UTC days since 1970. */
  readonly historyBytes: number;
  readonly day: number;
}

export interface Cost {
  /** How far the contents grow; negative if they shrink. */
  readonly growth: number;
  /** The new usage of each player link that the change affects. */
  readonly usage: ReadonlyMap<StoredLink, Usage>;
}

/** What a snapshot stores around each row. */
const ROW_OVERHEAD = 40;
const DAY = 86_400_000;

function rowSize(row: object | undefined): number {
  if (!row) return 0;
  const fields = Object.entries(row).filter(([, value]) => value !== null);
  return jsonSize(Object.fromEntries(fields)) + ROW_OVERHEAD;
}

function usageOf({ usage }: StoredLink): Usage {
  const day = Math.floor(Date.now() / DAY);
  return usage?.day === day ? usage : { bytes: usage?.bytes ?? 0, historyBytes: 0, day };
}

function checkPlayer(head: StoreHead, author: StoredLink, growth: number, history: number): void {
  const [own, all] = [usageOf(author), head.links.map(usageOf)];
  const total = (key: keyof Usage): number => all.reduce((sum, usage) => sum + usage[key], 0);
  const makeRoom = "Remove long notes, or ask the GM to.";
  const wait = "Go on after midnight UTC, or ask the GM to make the change.";
  const playersRoom = LIMITS.campaignBytes - LIMITS.gmReserveBytes;
  const checks = [
    ["this link's share", growth, own.bytes, LIMITS.linkBytes, makeRoom],
    ["the players' share", growth, total("bytes"), LIMITS.playersBytes, makeRoom],
    ["the campaign, for a player,", growth, head.contentBytes, playersRoom, makeRoom],
    ["this link's history today", history, own.historyBytes, LIMITS.linkHistoryBytes, wait],
    [
      "the players' history today",
      history,
      total("historyBytes"),
      LIMITS.playersHistoryBytes,
      wait,
    ],
  ] as const;
  for (const [what, added, used, limit, fix] of checks) {
    if (added > 0 && used + added > limit) throw tooLarge(`With this change ${what}`, limit, fix);
  }
}

/** What a change would use, or a refusal if there is no room. Call it before `evolve`. */
export function costOf(
  { head, state }: { head: StoreHead; state: State },
  author: StoredLink,
  change: Change,
  undone: Change | undefined,
): Cost {
  const usage = new Map<StoredLink, Usage>();
  const charge = (link: StoredLink, bytes: number, history = 0): void => {
    const was = usage.get(link) ?? usageOf(link);
    const historyBytes = was.historyBytes + history;
    usage.set(link, { ...was, bytes: Math.max(was.bytes + bytes, 0), historyBytes });
  };
  let growth = 0;
  for (const { table, id, after } of change.writes) {
    const row: { id: string; link?: unknown } | undefined = state.get(table, id);
    const bytes = rowSize(after && { ...row, ...after }) - rowSize(row);
    growth += bytes;
    // What the GM removes or undoes is given back to the player who added it.
    const owner = head.links.find((link) => link.id === (row?.link ?? undone?.link));
    if (author.role === "gm" && owner?.role === "player" && bytes < 0) charge(owner, bytes);
  }
  if (author.role !== "gm") {
    const history = jsonSize(recordOf(change));
    checkPlayer(head, author, growth, history);
    charge(author, growth, history);
  } else if (growth > 0 && head.contentBytes + growth > LIMITS.campaignBytes) {
    throw tooLarge("With this change the campaign", LIMITS.campaignBytes, "Remove long notes.");
  }
  return { growth, usage };
}
