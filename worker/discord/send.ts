// Only the alarm posts, one message at each ring, so that posts keep their order and no command waits.
// Limits and codes: https://docs.discord.com/developers/topics/rate-limits
import type { Store } from "../campaigns/store.ts";
import { type Message, nextMessage, recordCovered } from "./posts.ts";
import { postDueAt, readyItems, type Webhook } from "./queue.ts";

const TIMEOUT = 10_000;
const TRIES = 8;
/** Between two messages, whatever the headers allow. */
const PACE = 2000;
const LONGEST_LIMIT = 86_400_000;
const SUPPRESS_EMBEDS = 1 << 2;
const NEEDS_THREAD = 220_001;

interface Reply {
  /** 0 if there was no answer. */
  readonly status: number;
  readonly code?: unknown;
  /** Milliseconds until Discord will take another. */
  readonly wait: number;
}

async function execute(address: string, content: string): Promise<Reply> {
  // Not AbortSignal.timeout, whose timer would keep the object awake after the answer.
  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), TIMEOUT);
  try {
    const response = await fetch(address, {
      method: "POST",
      headers: { "content-type": "application/json", "user-agent": "DiscordBot (candlemark, 1)" },
      body: JSON.stringify({ content, allowed_mentions: { parse: [] }, flags: SUPPRESS_EMBEDS }),
      redirect: "manual",
      signal: giveUp.signal,
    });
    const { status, headers } = response;
    const body = (await response.json().catch(() => null)) as Record<string, unknown> | null;
    const seconds = [
      headers.get("x-ratelimit-remaining") === "0" && headers.get("x-ratelimit-reset-after"),
      headers.get("retry-after"),
      body?.retry_after,
    ].map((each) => Number(each) || 0);
    const wait = Math.min(Math.ceil(Math.max(...seconds) * 1000), LONGEST_LIMIT);
    return { status, code: body?.code, wait };
  } catch {
    // The error is not logged, since it may hold the address.
    return { status: 0, wait: 0 };
  } finally {
    clearTimeout(timer);
  }
}

/** In our own words: Discord's might repeat the address. */
function reasonFor({ status, code }: Reply): string {
  if (status === 0) return "Discord could not be reached.";
  if (status === 429) return "Discord is limiting how fast it takes posts.";
  if (code === NEEDS_THREAD)
    return "That channel is a forum. Add ?thread_id= and a post's id to the address.";
  if (status === 400) return "Discord refused a post.";
  return `Discord answered with the status ${status}.`;
}

function dropReady(webhook: Webhook, now: number): void {
  const lost = readyItems(webhook, now);
  webhook.queue = webhook.queue.filter((item) => !lost.includes(item));
  webhook.dropped += lost.length;
}

function recordReply(webhook: Webhook, message: Message, reply: Reply, now: number): void {
  const { status } = reply;
  webhook.limitedUntil = now + Math.max(reply.wait, PACE);
  if (status === 401 || status === 404) {
    const failure = "Discord no longer knows this webhook, so posting has stopped.";
    Object.assign(webhook, { address: undefined, queue: [], failure });
    return;
  }
  const isPosted = status >= 200 && status < 300;
  webhook.failure = isPosted ? undefined : reasonFor(reply);
  if (isPosted) webhook.postedAt = now;
  // A message that Discord refuses would be refused again.
  if (isPosted || status === 400) {
    recordCovered(webhook, message);
    if (!isPosted) webhook.dropped++;
  } else if (++webhook.tries < TRIES) {
    webhook.retryAt = now + PACE * 3 ** (webhook.tries - 1);
    return;
  } else {
    dropReady(webhook, now);
  }
  Object.assign(webhook, { tries: 0, retryAt: 0 });
}

/** Posts the next message, if one is due. */
export async function postDue(store: Store): Promise<void> {
  const webhook = store.head.discord;
  if (!webhook?.address || postDueAt(webhook) > Date.now()) return;
  const { address } = webhook;
  let message: Message;
  try {
    // Nothing is awaited between reading the view and sending it.
    message = nextMessage(store, webhook, structuredClone(readyItems(webhook, Date.now())));
  } catch (error) {
    // The alarm also saves the campaign, so a post that cannot be written must not jam it.
    console.error(error);
    return store.transact(() => dropReady(webhook, Date.now()));
  }
  const reply = message.content ? await execute(address, message.content) : undefined;
  const current = store.head.discord;
  if (current?.address !== address) return;
  store.transact(() => {
    if (reply) recordReply(current, message, reply, Date.now());
    else recordCovered(current, message);
  });
}
