import { Refusal } from "../../rules/core/refusal.ts";

/** Discord's stable, test and canary clients, under its present name and its old one. */
const HOST = /^((ptb|canary)\.)?discord(app)?\.com$/;
const PATH = /^\/api(?:\/v\d{1,2})?\/webhooks\/(\d{17,20})\/([\w-]{20,200})\/?$/;
const THREAD = /^\d{17,20}$/;

/**
 * The address to post to, rebuilt from the id, token and thread of the one that was pasted.
 * The refusal does not repeat it, since a mistyped address still holds the token.
 */
export function webhookAddress(pasted: string): string {
  const url = URL.parse(pasted);
  const [, id, token] = url?.pathname.match(PATH) ?? [];
  const isDiscord = url && HOST.test(url.host) && url.href.startsWith(`https://${url.host}/`);
  const threads = url?.searchParams.getAll("thread_id") ?? [];
  if (!isDiscord || !token || threads.length > 1 || !threads.every((each) => THREAD.test(each))) {
    const fix = "In the channel's settings, open Integrations, Webhooks, and Copy Webhook URL.";
    throw new Refusal("bad-input", "address", "That is not the address of a Discord webhook.", fix);
  }
  // Without `wait`, Discord reports success for a message that it did not save.
  const query = `wait=true${threads.map((thread) => `&thread_id=${thread}`).join("")}`;
  return `https://discord.com/api/v10/webhooks/${id}/${token}?${query}`;
}
