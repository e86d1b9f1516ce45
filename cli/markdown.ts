import { parseArgs } from "node:util";
import { readInputs } from "../rules/core/inputs.ts";
import { plural } from "../rules/core/words.ts";
import { optionFields } from "../site/sheets/options.ts";
import type { CampaignSource } from "../site/sheets/sources/campaign.ts";
import { readSource } from "../site/sheets/sources/read.ts";
import { zipJournal } from "../site/systems/journal/vault/zip.ts";
import { Complaint } from "./complaint.ts";
import { checkOutput, inputFrom, writeOutput } from "./files.ts";

const USAGE = `Usage: candlemark markdown FILE [-o OUT] [--audience player|gm]
Makes a zip of Markdown files, for Obsidian, from a campaign's export.
OUT is journal.zip unless it is given. For either, - means standard input or output.`;

/** `candlemark markdown FILE [-o OUT] [--audience player|gm]` */
export async function markdown(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      audience: { type: "string" },
      output: { type: "string", short: "o" },
      help: { type: "boolean", short: "h" },
    },
  });
  if (values.help) return console.log(USAGE);
  if (positionals.length !== 1) throw new Complaint(`Name one campaign's export.\n${USAGE}`);
  const { audience } = readInputs(optionFields, { audience: values.audience });
  const path = values.output ?? `journal${audience === "gm" ? "-gm" : ""}.zip`;
  checkOutput(path, positionals);
  const { source } = await readSource("journal", positionals.map(inputFrom));
  const { bytes, files } = await zipJournal(source as CampaignSource, audience);
  writeOutput(path, bytes, plural(files, "file"), audience);
}
