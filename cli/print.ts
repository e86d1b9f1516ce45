import { parseArgs } from "node:util";
import { calendarField } from "../rules/calendar/fields.ts";
import { readInputs } from "../rules/core/inputs.ts";
import { Refusal } from "../rules/core/refusal.ts";
import { listed, plural } from "../rules/core/words.ts";
import { describeMissing } from "../site/sheets/font-coverage.ts";
import { jobFor } from "../site/sheets/job.ts";
import { fromCatalog, fromDisk } from "../site/sheets/node.ts";
import { optionFields } from "../site/sheets/options.ts";
import { type OnProgress, printPdf } from "../site/sheets/pdf/print.ts";
import { readSource } from "../site/sheets/sources/read.ts";
import { describeWithheld, fileViewOf } from "../site/sheets/sources/source.ts";
import { type SheetName, sheetNames } from "../site/sheets/systems.ts";
import { Complaint } from "./complaint.ts";
import { checkOutput, inputFrom, writeOutput } from "./files.ts";
import { fieldsOf, flagOf, printUsage } from "./print-usage.ts";

/** A job of fewer pages is over before progress could be read. */
const LONG_JOB = 20;

/** One line that is redrawn on a terminal, and otherwise a line for each tenth. */
const showProgress: OnProgress = (done, expected) => {
  if (expected < LONG_JOB) return;
  const line = `Page ${done} of ${expected}`;
  if (process.stderr.isTTY) process.stderr.write(`${line}\r`);
  else if (done % Math.ceil(expected / 10) === 0 || done % 100 === 0) console.error(line);
};

function sheetNamed(name: string | undefined): SheetName {
  const sheet = sheetNames.find((each) => each === name);
  if (sheet) return sheet;
  const fault = name === undefined ? "Name a sheet" : `There is no sheet "${name}". Name one`;
  throw new Complaint(`${fault}: ${listed(sheetNames, "or")}.`);
}

const flags = Object.fromEntries(
  Object.entries({ ...optionFields, calendar: calendarField }).map(([name, { control }]) => [
    flagOf(name),
    { type: control.kind === "flag" ? "boolean" : "string" } as const,
  ]),
);

/** `parseArgs` would take the -3 of `--offset-x -3` for an option of its own. */
function joinNegatives(args: readonly string[]): string[] {
  const isNegative = (at: number): boolean =>
    /^-[\d.]/.test(args[at] ?? "") && /^--[^=]+$/.test(args[at - 1] ?? "");
  return args.flatMap((arg, at) =>
    isNegative(at) ? [] : isNegative(at + 1) ? `${arg}=${args[at + 1]}` : arg,
  );
}

async function printSheet(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({
    args: joinNegatives(args),
    allowPositionals: true,
    options: {
      ...flags,
      output: { type: "string", short: "o" },
      help: { type: "boolean", short: "h" },
    },
  });
  const { output, help, ...given } = values as Record<string, string | undefined>;
  if (help) return console.log(printUsage());
  const [name, ...files] = positionals;
  const sheet = sheetNamed(name);
  const names = new Map(Object.keys(fieldsOf(sheet)).map((each) => [flagOf(each), each]));
  const stray = Object.keys(given).find((flag) => !names.has(flag));
  if (stray) throw new Complaint(`${sheet} takes no --${stray}. See candlemark print --help.`);
  const { calendar, ...options } = Object.fromEntries(
    Object.entries(given).map(([flag, value]) => [names.get(flag), value]),
  );
  const { audience, showUnmarked } = readInputs(optionFields, options);
  const preset = readInputs({ calendar: calendarField }, { calendar }).calendar;
  const path = output ?? `${sheet}${audience === "gm" ? "-gm" : ""}.pdf`;
  checkOutput(path, files);

  const { source, skipped } = await readSource(sheet, files.map(inputFrom), preset);
  for (const { what, why } of skipped) console.error(`Left out or changed: ${what}. ${why}`);
  const visible = await fileViewOf(sheet, source, { audience, showUnmarked });
  if (visible?.withheld) {
    const some = visible.unmarked > 0 && !showUnmarked;
    const hint = `--show-unmarked prints the ${visible.unmarked} that the file does not mark. `;
    console.error(`${describeWithheld(visible)} ${some ? hint : ""}--audience gm prints them all.`);
  }
  const job = await jobFor({ sheet, source, options }, fromCatalog);
  const { bytes, pages, missing } = await printPdf(job, fromDisk, showProgress);
  writeOutput(path, bytes, plural(pages, "page"), audience);
  if (missing.length > 0) console.error(describeMissing(missing));
}

/** `candlemark print <sheet> [FILE…] [-o OUT] [options]` */
export async function print(args: string[]): Promise<void> {
  try {
    await printSheet(args);
  } catch (error) {
    if (!(error instanceof Refusal && Object.hasOwn(flags, flagOf(error.field)))) throw error;
    throw new Complaint(`--${flagOf(error.field)}: ${error.reason} ${error.fix}`);
  }
}
