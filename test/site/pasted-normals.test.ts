import { expect, it } from "vitest";
import { cellNumber, readPastedNormals } from "../../site/calendar/pasted-normals.ts";

const run = [-2.5, 0, 3, 8, 13, 18, 21, 21, 17, 11, 6, 1];
const other = run.map((each) => each + 10);
const rows = (write) => run.map((each, at) => write(each, other[at], at + 1)).join("\r\n");

it.each([
  ["spaces", run.join(" "), [run]],
  ["commas", run.join(","), [run]],
  ["a column", rows((low) => low), [run]],
  ["decimal commas", run.join(" ").replace(".", ","), [run]],
  [
    "an encyclopedia's row",
    `Mean daily minimum °C (°F)\t${[...run, 9.7].map((c) => `${c}\n(${c * 1.8 + 32})`).join("\t")}`.replace(
      "-",
      "−",
    ),
    [run],
  ],
  ["months across", `\tJan\tFeb\nHigh\t${other.join("\t")}\nLow\t${run.join("\t")}`, [other, run]],
  ["months down", `Month,High,Low\n${rows((low, high) => `May,${high},${low}`)}`, [other, run]],
  ["numbered months", rows((low, high, month) => `${month}\t${high}\t${low}`), [other, run]],
  ["a word or a gap among figures", "1\ttrace\t\t4", [[1, undefined, undefined, 4]]],
  ["no figures", "High", []],
])("reads pasted normals: %s", (_, text, runs) => {
  expect(readPastedNormals(text).map((cells) => cells.map(cellNumber))).toEqual(runs);
});
