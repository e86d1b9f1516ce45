// The journal and the search through the built worker and its SQLite, as workerd's CPU time.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startServer } from "../../cli/server.ts";
import {
  type Command,
  createCampaign,
  exportState,
  LocalCampaign,
  recordOf,
} from "../../rules/campaign/index.ts";
import { FORMAT } from "../../rules/sharing/format.ts";
import { type Access, importCampaign } from "../../site/campaign/client/index.ts";
import { jobFor } from "../../site/sheets/job.ts";
import { fromCatalog, fromDisk } from "../../site/sheets/node.ts";
import { printPdf } from "../../site/sheets/pdf/print.ts";
import { campaignSource } from "../../site/sheets/sources/campaign-file.ts";
import { zipJournal } from "../../site/systems/journal/vault/zip.ts";
import { between, many, word } from "../fresh.ts";
import { against, cpuOf, interleave, type Suite } from "../measure.ts";
import { cpuMicros, workerdPid } from "../workerd.ts";

interface Table {
  readonly gm: Access;
  readonly player: Access;
  readonly character: string;
  readonly session: string;
  /** Its export. */
  readonly file: string;
}

function anyNote(title = word(), secret = between(0, 1) > 0): Command {
  const text = `The **${word()}** ${many(30, word).join(" ")}`;
  return { type: "note.add", title, text, secret };
}

/** Four changes to each note. In any size, ten notes tell of a voyage and a session has 300 changes. */
async function tableOf(origin: string, notes: number): Promise<Table> {
  const campaign = new LocalCampaign(
    createCampaign({ name: word(), systems: ["journal"] }, word()),
  );
  campaign.send({ type: "character.add", name: "Jack" });
  for (let at = 0; at < notes; at++) {
    if (at % 75 === 0) campaign.send({ type: "session.start" });
    if (at % 75 === 74) campaign.send({ type: "session.end" });
    const isRare = at % (notes / 10) === 0;
    campaign.send(isRare ? anyNote("Voyage 東京への航海", false) : anyNote());
    campaign.send({ type: "clock.advance", by: "12 hours" });
    campaign.send({ type: "dice.roll", dice: "2d6" });
    campaign.send(
      isRare
        ? { type: "character.edit", id: "Jack", age: 20 + (at * 10) / notes }
        : { type: "clock.advance", by: "12 hours" },
    );
  }
  const history = [...campaign.changes.values()].map(recordOf);
  const file = JSON.stringify({ format: FORMAT, campaign: exportState(campaign.state), history });
  const { id, keys } = await importCampaign(file, { origin });
  const only = (list: "characters" | "sessions"): string => campaign.state.all(list)[0]?.id ?? "";
  const [gm, player] = [keys.gm, keys.player].map((key) => ({ id, key })) as [Access, Access];
  return { gm, player, character: only("characters"), session: only("sessions"), file };
}

const TAKEN_AWAY: Record<string, (file: string) => Promise<unknown>> = {
  "The GM's book": async (file) => {
    const order = { source: campaignSource(JSON.parse(file)), options: { audience: "gm" } };
    return printPdf(await jobFor({ sheet: "journal", ...order }, fromCatalog), fromDisk);
  },
  "The GM's Markdown files": (file) => zipJournal(campaignSource(JSON.parse(file)), "gm"),
};

const suite: Suite = async (report) => {
  const data = mkdtempSync(join(tmpdir(), "candlemark-bench-"));
  let server = await startServer({ port: 0, data });

  async function ask({ id, key }: Access, path: string, body?: Command): Promise<void> {
    const response = await fetch(`${server.url}/v1/campaigns/${id}${path}`, {
      headers: { authorization: `Bearer ${key}` },
      ...(body && { method: "POST", body: JSON.stringify(body) }),
    });
    const text = await response.text();
    if (!response.ok || /^\{"(hits|items)":\[\]/.test(text)) throw new Error(`${path}: ${text}`);
  }

  type Act = (table: Table) => Promise<void>;

  async function cpuFor(table: Table, act: Act, calls: number): Promise<number> {
    const pid = workerdPid();
    const before = cpuMicros(pid);
    for (let call = 0; call < calls; call++) await act(table);
    return (cpuMicros(pid) - before) / calls;
  }

  try {
    const [small, large] = [await tableOf(server.url, 500), await tableOf(server.url, 5000)];
    const once = async (name: string, act: Act, atMost?: number): Promise<void> => {
      const less = await cpuFor(small, act, 1);
      report({ name, atMost, ...against(await cpuFor(large, act, 1), less) });
    };
    const compare = async (name: string, act: Act, atMost = 2): Promise<void> => {
      const micros = await interleave({
        large: () => cpuFor(large, act, 8),
        small: () => cpuFor(small, act, 8),
      });
      const sizes = "5,000 notes and 20,000 changes / a tenth";
      report({ name: `${name}, ${sizes}`, atMost, ...against(micros.large, micros.small) });
    };
    const voyage: Act = ({ player }) => ask(player, "/search?q=voy");

    await once("The first search of all, which makes the index", voyage);
    await compare("A search for a rare word", voyage);
    await compare("A search for a word in every note", ({ gm }) => ask(gm, "/search?q=the"));
    await compare("A search in Japanese", ({ player }) => ask(player, "/search?q=航海"));
    await compare("The journal's first page", ({ player }) => ask(player, "/journal"));
    await compare("A day in the journal", ({ gm }) =>
      ask(gm, "/journal?from=200 days ago&to=200 days ago"),
    );
    await compare("A character's history", ({ gm, character }) =>
      ask(gm, `/journal?about=${character}`),
    );
    await compare("A session", ({ player, session }) => ask(player, `/journal?session=${session}`));
    await compare("Adding a note", ({ gm }) => ask(gm, "/commands", anyNote()), 1.5);
    await compare("Adding a note, then searching", async (table) => {
      await ask(table.gm, "/commands", anyNote());
      await voyage(table);
    });

    for (const [name, make] of Object.entries(TAKEN_AWAY)) {
      const micros = await interleave(
        { large: cpuOf(() => make(large.file), 1), small: cpuOf(() => make(small.file), 1) },
        2,
      );
      report({
        name: `${name}, 5,000 notes and 20,000 changes / a tenth`,
        atMost: 15,
        ...against(micros.large, micros.small),
      });
    }

    await server.stop();
    server = await startServer({ port: 0, data });
    // The worker's code is loaded by a campaign that is not measured.
    await voyage(await tableOf(server.url, 40));
    await once("Waking, for a page of history", ({ gm }) => ask(gm, "/history"));
    await once("The first search after that", voyage);
  } finally {
    await server.stop();
    rmSync(data, { recursive: true });
  }
};

export default suite;
