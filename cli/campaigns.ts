import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { sameName } from "../rules/core/words.ts";
import type { CampaignSummary, OperatorMethods } from "../rules/sharing/protocol.ts";
import { Complaint } from "./complaint.ts";
import { claimDataFolder } from "./data-folder.ts";
import { stopWorkerdOnCrash } from "./serve.ts";
import { type Server, startServer } from "./server.ts";

const USAGE = `Usage:
  candlemark campaigns [--data DIR]
  candlemark campaigns link <id or name> [--data DIR] [--origin http://127.0.0.1:8787]
The first lists the campaigns in a data folder, and the second makes a new GM link for one.
Stop the server first.`;

type Stub = { [M in keyof OperatorMethods]: () => Promise<ReturnType<OperatorMethods[M]>> };
type Found = CampaignSummary & { readonly stub: Stub };

/** Anyone can name a campaign, and a terminal would obey the controls in a name. */
function plain(text: string): string {
  return text.replace(/[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu, "\ufffd");
}

function table(campaigns: readonly CampaignSummary[]): string {
  const rows = campaigns.map(
    ({ id, name, changedAt }) =>
      `${id}  ${new Date(changedAt).toISOString().slice(0, 10)}  ${plain(name)}`,
  );
  return [`${"Id".padEnd(26)}${"Changed".padEnd(12)}Name`, ...rows].join("\n");
}

/** The latest to change comes first. */
async function campaignsIn({ miniflare }: Server): Promise<Found[]> {
  const namespace = await miniflare.getDurableObjectNamespace("CAMPAIGNS");
  const found: Found[] = [];
  for (const object of await miniflare.listDurableObjectIds("CampaignObject")) {
    const stub = namespace.get(namespace.idFromString(object)) as unknown as Stub;
    try {
      const summary = await stub.summary();
      if (summary)
        found.push({ id: summary.id, name: summary.name, changedAt: summary.changedAt, stub });
    } catch (error) {
      console.error(`${object}.sqlite cannot be opened: ${plain((error as Error).message)}`);
      process.exitCode = 1;
    }
  }
  return found.sort((a, b) => b.changedAt - a.changedAt);
}

function choose(campaigns: readonly Found[], wanted: string): Found {
  // A campaign could be named for another's id.
  const byId = campaigns.find(({ id }) => id === wanted);
  const matches = byId ? [byId] : campaigns.filter(({ name }) => sameName(name, wanted));
  if (matches[0] && matches.length === 1) return matches[0];
  const fault = `${matches[0] ? "More than one" : "No"} campaign is called "${plain(wanted)}".`;
  throw new Complaint(`${fault} Give an id:\n${table(matches[0] ? matches : campaigns)}`);
}

function originOf(typed: string): string {
  if (/^https?:\/\//i.test(typed) && URL.canParse(typed)) return new URL(typed).origin;
  throw new Complaint(`--origin takes an address such as https://example.org, not "${typed}".`);
}

/** `candlemark campaigns [link <id or name>] [--data DIR] [--origin URL]` */
export async function campaigns(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      data: { type: "string", default: ".candlemark" },
      origin: { type: "string", default: "http://127.0.0.1:8787" },
      help: { type: "boolean", short: "h" },
    },
  });
  if (values.help) return console.log(USAGE);
  const [verb, ...words] = positionals;
  if (verb !== undefined && (verb !== "link" || words.length === 0))
    throw new Complaint(`To make a link, give "link" and a campaign's id or name.\n${USAGE}`);
  const [origin, data] = [originOf(values.origin), resolve(values.data)];
  if (!existsSync(join(data, "do")))
    throw new Complaint(`No server has kept campaigns in ${data}. Name its folder with --data.`);
  claimDataFolder(data, "Stop it, run this again, and then start it.");
  stopWorkerdOnCrash();
  const server = await startServer({
    port: 0,
    data,
    alarmsPaused: true,
    // workerd warns of each save that fell due while it was stopped, which is no fault.
    handleStructuredLogs: ({ level, message }) => {
      if (level === "error") console.error(plain(message));
    },
  });
  try {
    const found = await campaignsIn(server);
    if (!verb) return console.log(found.length > 0 ? table(found) : `${data} has no campaigns.`);
    const { id, name, stub } = choose(found, words.join(" "));
    const key = await stub.addRecoveryLink();
    console.error(`A new GM link for "${plain(name)}". Older links work until revoked in Sharing.`);
    console.log(`${origin}/campaign/#${id}.${key}`);
  } finally {
    await server.stop();
  }
}
