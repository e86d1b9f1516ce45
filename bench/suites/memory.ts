import { GCProfiler, getHeapStatistics } from "node:v8";
import Papa from "papaparse";
import {
  createCampaign,
  exportState,
  LocalCampaign,
  readState,
} from "../../rules/campaign/index.ts";
import { readFile } from "../../rules/files/read.ts";
import { fromDisk } from "../../site/sheets/node.ts";
import { printPdf } from "../../site/sheets/pdf/print.ts";
import { between, many, word } from "../fresh.ts";
import { calendarFiles, tableFiles } from "../fresh-files.ts";
import { interleave, type Suite } from "../measure.ts";
import { cards } from "./sheets.ts";

/** The bytes that `work` allocates on the heap: what is left, and what was collected meanwhile. */
async function allocatedBy(work: () => unknown): Promise<number> {
  const profiler = new GCProfiler();
  profiler.start();
  const before = getHeapStatistics().used_heap_size;
  await work();
  const left = getHeapStatistics().used_heap_size - before;
  return (profiler.stop()?.statistics ?? []).reduce(
    (sum, { beforeGC, afterGC }) =>
      sum + beforeGC.heapStatistics.usedHeapSize - afterGC.heapStatistics.usedHeapSize,
    left,
  );
}

function campaignOf(notes: number): () => unknown {
  const rows = many(notes, () => ({
    title: word(),
    text: many(20, word).join(" "),
    date: `in ${between(1, notes)} days`,
  }));
  return () => {
    const campaign = new LocalCampaign(createCampaign({ name: word() }, word()));
    campaign.send({ type: "rows.add", command: "note.add", rows });
    campaign.view();
    return readState(JSON.parse(JSON.stringify(exportState(campaign.state))));
  };
}

/** Each job's usual size, and how to prepare it at any size. */
const JOBS: Record<string, [number, (size: number) => () => unknown]> = {
  "Filling, viewing, exporting and importing a campaign's notes": [500, campaignOf],
  "Reading a table of tomes": [
    100,
    (size) => readFile.bind(null, Papa.unparse(tableFiles.tomes(size)), ["tomes"]),
  ],
  "Reading a calendar's notes": [
    100,
    (size) =>
      readFile.bind(null, JSON.stringify(calendarFiles["Fantasy-Calendar"](size)), ["calendar"]),
  ],
  "Printing cards": [90, (size) => printPdf.bind(null, cards(size), fromDisk)],
};

const suite: Suite = async (report) => {
  const megabytes = (bytes: number): string => `${(bytes / 1e6).toFixed(1)} MB`;
  for (const [name, [size, prepare]] of Object.entries(JOBS)) {
    const { usual, large } = await interleave(
      { usual: () => allocatedBy(prepare(size)), large: () => allocatedBy(prepare(10 * size)) },
      5,
    );
    const detail = `${megabytes(large)} / ${megabytes(usual)}`;
    report({ name: `${name}, ${10 * size} / ${size}`, ratio: large / usual, atMost: 11, detail });
  }
};

export default suite;
