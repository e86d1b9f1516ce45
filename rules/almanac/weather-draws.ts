import { expand } from "@noble/hashes/hkdf.js";
import { sha256 } from "@noble/hashes/sha2.js";

export const BYTES_A_DAY = 12;

// Blocks lie on fixed day numbers, so a day's bytes do not depend on the range asked for.
const DAYS_A_BLOCK = 16;

const encoder = new TextEncoder();

/**
 * Random bytes for a run of days. Players see all past weather, so these come from a keyed
 * function (HKDF-Expand, RFC 5869): no number of days tells anything of another's bytes.
 */
export function drawDays(world: string, firstDay: number, days: number): DataView {
  const key = sha256(encoder.encode(world));
  const first = Math.floor(firstDay / DAYS_A_BLOCK);
  const blocks = Math.ceil((firstDay + days) / DAYS_A_BLOCK) - first;
  const size = DAYS_A_BLOCK * BYTES_A_DAY;
  const bytes = new Uint8Array(blocks * size);
  for (let block = 0; block < blocks; block++) {
    bytes.set(expand(sha256, key, encoder.encode(`weather ${first + block}`), size), block * size);
  }
  return new DataView(bytes.buffer, (firstDay - first * DAYS_A_BLOCK) * BYTES_A_DAY);
}
