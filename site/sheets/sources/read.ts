import { type CalendarChoice, calendarOf } from "../../../rules/calendar/calendar.ts";
import { Refusal } from "../../../rules/core/refusal.ts";
import type { Contents } from "../../../rules/files/contents.ts";
import { formatOf } from "../../../rules/files/formats.ts";
import { JsonValue, looksLikeJson, parseJson } from "../../../rules/files/json.ts";
import { readFile } from "../../../rules/files/read.ts";
import type { Skipped } from "../../../rules/files/skipped.ts";
import { tableNames } from "../../../rules/files/systems.ts";
import { decodeText } from "../../../rules/files/text.ts";
import { type SheetName, sheets } from "../systems.ts";
import type { SheetSource } from "./source.ts";

/** A file's bytes, or what was typed, under the name by which a refusal should call it. */
export interface SheetInput {
  readonly name: string;
  readonly content: Uint8Array | string;
}

export interface Reading {
  readonly source: SheetSource;
  /** What the files had that could not be carried over. It can name secrets. */
  readonly skipped: readonly Skipped[];
}

async function naming<T>({ name }: SheetInput, read: () => Promise<T>): Promise<T> {
  try {
    return await read();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const field = error.field ? `${name}: ${error.field}` : name;
    throw new Refusal(error.code, field, error.reason, error.fix);
  }
}

/** The campaign in an input, if that is what it holds. Every other file is left to `readFile`. */
async function campaignIn({ content }: SheetInput): Promise<SheetSource | undefined> {
  const opening =
    typeof content === "string" ? content : new TextDecoder().decode(content.subarray(0, 200));
  if (!looksLikeJson(opening)) return undefined;
  const file = parseJson(typeof content === "string" ? content : decodeText(content));
  if (formatOf(new JsonValue(file))?.holds !== "campaign") return undefined;
  const { campaignSource } = await import("./campaign-file.ts");
  return campaignSource(file as Parameters<typeof campaignSource>[0]);
}

/**
 * Reads all that was given for a sheet, in order, into one source. A table of notes is dated by
 * the calendar before it, or else by `preset`.
 */
export async function readSource(
  sheet: SheetName,
  inputs: readonly SheetInput[],
  preset: CalendarChoice = "sajavedra",
): Promise<Reading> {
  const { reads, needsCampaign, takesPreset, title, text } = sheets[sheet];
  const [first, second] = inputs;
  if (text && first) {
    if (second)
      throw new Refusal("bad-input", second.name, `${title} take one text.`, "Put all in one.");
    const source = await naming(first, () => {
      const typed = typeof first.content === "string" ? first.content : decodeText(first.content);
      // An export's lines would pass for rows, and its secrets be printed.
      if (/^\s*\{\s*"/.test(typed))
        throw new Refusal(
          "bad-input",
          "",
          "This is JSON.",
          `Give the ${text.label} as plain text.`,
        );
      return text.read(typed);
    });
    return { source, skipped: [] };
  }
  const found: Contents[] = [];
  let calendar = preset;
  for (const input of inputs) {
    const campaign =
      (needsCampaign || reads.length > 0) && (await naming(input, () => campaignIn(input)));
    if (campaign && inputs.length === 1) return { source: campaign, skipped: [] };
    if (campaign) {
      const reason = "A campaign is printed by itself.";
      throw new Refusal("bad-input", input.name, reason, "Leave out the other files and tables.");
    }
    const contents = await naming(input, async () => {
      if (needsCampaign) {
        const fix = 'Give a file from "Export the campaign", in Sharing.';
        throw new Refusal("bad-input", "", "This is not a campaign's export.", fix);
      }
      if (reads.length === 0) {
        throw new Refusal("bad-input", "", `${title} pages take no file.`, "Leave it out.");
      }
      return readFile(input.content, reads, { calendar: calendarOf(calendar) });
    });
    if (contents.calendar && found.length > 0) {
      throw new Refusal("bad-input", input.name, "A sheet has one calendar.", "Give it first.");
    }
    calendar = contents.calendar ?? calendar;
    found.push(contents);
  }
  if (found.length === 0 && !takesPreset) return { source: { kind: "blank" }, skipped: [] };
  const tables = tableNames.map((name) => [
    name,
    found.flatMap((each): readonly unknown[] => each[name]),
  ]);
  const rows: Pick<Contents, "notes"> = Object.fromEntries(tables);
  return {
    source: { kind: "rows", ...rows, calendar, today: found[0]?.today, places: found[0]?.places },
    skipped: found.flatMap(({ skipped }) => skipped),
  };
}
