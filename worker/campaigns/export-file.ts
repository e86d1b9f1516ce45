// A campaign as one JSON file: `{ format, campaign, history }`. KV's copy adds `restore`.
import { exportState, readRecord, readState } from "../../rules/campaign/index.ts";
import { isGiven } from "../../rules/core/inputs.ts";
import { Refusal, under } from "../../rules/core/refusal.ts";
import { checkFormat, FORMAT } from "../../rules/sharing/format.ts";
import { fileTooLarge, LIMITS, tooLarge } from "../../rules/sharing/limits.ts";
import { parseInParts } from "./json-stream.ts";
import type { Page } from "./log.ts";
import { bytesOf } from "./sql.ts";
import type { Contents, Store } from "./store.ts";

const CHUNK = 65_536;
const AS_EXPORTED = "Import a file that Candlemark exported, just as it was.";

/** The file as it stands now: changes made while it is being read are not in it. */
export function writeFile(store: Store, restore?: object): ReadableStream<Uint8Array> {
  const opening = JSON.stringify({ format: FORMAT, restore, campaign: exportState(store.state) });
  const chunks: Uint8Array[] = [];
  let [text, separator] = [`${opening.slice(0, -1)},"history":[`, "\n"];
  for (const records of store.log.texts()) {
    text += separator + records;
    separator = ",\n";
    if (text.length < CHUNK) continue;
    chunks.push(bytesOf(text));
    text = "";
  }
  chunks.push(bytesOf(`${text}\n]}\n`));
  return new ReadableStream({
    pull: (stream) =>
      chunks.length > 0 ? stream.enqueue(chunks.shift() as Uint8Array) : stream.close(),
  });
}

async function* textsOf(body: ReadableStream<Uint8Array>): AsyncGenerator<string> {
  const decoder = new TextDecoder();
  let size = 0;
  for await (const chunk of body) {
    size += chunk.length;
    if (size > LIMITS.importBytes) throw fileTooLarge();
    yield decoder.decode(chunk, { stream: true });
  }
  yield decoder.decode();
}

function readPage(items: readonly unknown[], seen: Set<string>): Page {
  const records = items.map((item) =>
    under(`history.${seen.size}`, () => {
      const record = readRecord(item);
      if (seen.has(record.id)) {
        throw new Refusal("bad-input", "id", "An earlier entry has the same id.", AS_EXPORTED);
      }
      seen.add(record.id);
      return record;
    }),
  );
  const text = records.map((record) => JSON.stringify(record)).join(",\n");
  return { ids: records.map(({ id }) => id), records: bytesOf(text) };
}

function checkEnvelope(file: unknown): asserts file is { campaign: unknown; restore?: unknown } {
  if (!isGiven(file) || !("format" in file && "campaign" in file)) {
    throw new Refusal("bad-input", "", "This is not a Candlemark campaign.", AS_EXPORTED);
  }
  checkFormat(file.format);
  const known = ["format", "campaign", "history", "restore"];
  const extra = Object.keys(file).find((name) => !known.includes(name));
  if (extra !== undefined) {
    throw new Refusal(
      "unknown-input",
      extra.slice(0, 60),
      "An export has no such part.",
      AS_EXPORTED,
    );
  }
  if (!Array.isArray(file.history)) {
    throw new Refusal("bad-input", "history", "It is not a list.", "Give one, even if empty.");
  }
}

/** Reads and checks a file, holding only a little of its history parsed at a time. */
export async function readFile(
  body: ReadableStream<Uint8Array>,
): Promise<Contents & { restore: unknown }> {
  const [pages, seen] = [[] as Page[], new Set<string>()];
  let [bytes, fault] = [0, undefined as unknown];
  const checkSize = (more: number): void => {
    bytes += more;
    if (bytes > LIMITS.campaignBytes + 1000)
      throw tooLarge("The campaign", LIMITS.campaignBytes, AS_EXPORTED);
  };
  const file = await parseInParts(textsOf(body), (items) => {
    if (fault || items.length === 0) return;
    try {
      const page = readPage(items, seen);
      checkSize(page.records.length);
      pages.push(page);
    } catch (error) {
      // Held back, since being another kind of file altogether is the more useful news.
      fault = error;
    }
  });
  checkEnvelope(file);
  if (fault) throw fault;
  const state = under("campaign", () => readState(file.campaign));
  checkSize(bytesOf(JSON.stringify(exportState(state))).length);
  return { state, pages, restore: file.restore };
}
