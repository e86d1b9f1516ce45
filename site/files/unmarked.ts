import { formatNumber } from "../../rules/core/words.ts";

/** Labels the box that opens a file's unmarked rows, for imports and for paper alike. */
export function unmarkedLabel(count: number): string {
  return `Let players see the ${formatNumber(count)} that the file does not mark as secret or open`;
}
