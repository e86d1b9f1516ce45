// What waits to be posted, and until when. It holds no text, and only what viewers saw happen
// enters it, so that no secret can start, delay or crowd out a post.
import type { DiscordChoices, DiscordStatus } from "../../rules/sharing/protocol.ts";

/** How long a slip can still be taken back. */
const WAIT = 30_000;
/** A table that never pauses is still posted this often. */
const LONGEST_WAIT = 5 * 60_000;
const BACKLOG = 200;
const REMEMBERED = 20;

export interface Item {
  readonly kind: "date" | "events" | "recaps" | "test";
  /** The id of the change for events, and of the session for a recap. */
  readonly id?: string;
  /** When it last changed, in milliseconds since 1970. */
  at: number;
  /** The keys of its lines that have gone in earlier messages. */
  sent?: string[];
}

/** It lives in the store's head, beside the links. */
export interface Webhook {
  /** Forgotten once Discord says that the webhook is gone. */
  address?: string;
  choices: DiscordChoices;
  queue: Item[];
  /** The latest items that had been taken back when their turn came. Undoing that undo posts them. */
  skipped: Item[];
  /** Digests of what the channel was last told, so that it is not told again. */
  told: { day: string; weather?: string; recaps: string[] };
  /** The failures in a row, and when the next try is. */
  tries: number;
  retryAt: number;
  /** Discord's rate limit, which not even a test may cut short. */
  limitedUntil: number;
  postedAt?: number;
  failure?: string;
  dropped: number;
}

export function isSameItem(one: Omit<Item, "at">, other: Omit<Item, "at">): boolean {
  return one.kind === other.kind && one.id === other.id;
}

export function remember<T>(list: readonly T[], latest: T): T[] {
  return [...list, latest].slice(-REMEMBERED);
}

/** Puts an item last, with its wait begun anew. A full queue loses its oldest events first. */
export function enqueue(webhook: Webhook, item: Item): void {
  const earlier = webhook.queue.find((each) => isSameItem(each, item));
  webhook.queue = [...webhook.queue.filter((each) => each !== earlier), { ...earlier, ...item }];
  if (webhook.queue.length <= BACKLOG) return;
  const oldest = webhook.queue.findIndex(({ kind }) => kind === "events");
  webhook.queue.splice(Math.max(oldest, 0), 1);
  webhook.dropped++;
}

export function postDueAt(webhook: Webhook | undefined): number {
  if (!webhook?.queue.length) return Infinity;
  const { queue, retryAt, limitedUntil } = webhook;
  const test = queue.find(({ kind }) => kind === "test");
  const times = queue.map(({ at }) => at);
  const quiet = Math.min(Math.max(...times) + WAIT, Math.min(...times) + LONGEST_WAIT);
  return Math.max(test?.at ?? quiet, retryAt, limitedUntil);
}

/** The items that have had their wait. A test goes alone. */
export function readyItems({ queue }: Webhook, now: number): Item[] {
  const test = queue.find(({ kind }) => kind === "test");
  return test ? [test] : queue.filter(({ at }) => at + WAIT <= now);
}

export function statusOf(webhook: Webhook): DiscordStatus {
  const { address, choices, queue, postedAt, failure, dropped } = webhook;
  return {
    ...choices,
    state: !address ? "stopped" : failure ? "failing" : queue.length > 0 ? "waiting" : "ready",
    failure,
    dropped,
    postedAt: postedAt ? new Date(postedAt).toISOString() : null,
  };
}
