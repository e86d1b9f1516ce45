// When each KV value is next written. The free plan has 1,000 writes a day for everyone.

const MINUTE = 60_000;
/** KV takes one write a second for a key. */
const KEY_INTERVAL = 1000;
const QUIET = 5 * MINUTE;
const LONGEST_WAIT = 30 * MINUTE;
/** A table that plays in bursts gets this many quiet saves, and then one at each `PACE`. */
const BURST = 4;
const PACE = 20 * MINUTE;

/** How far one KV value lags behind the object. Times are milliseconds since 1970. */
export interface SyncState {
  /** Counts changes. `written` and `urgent` are earlier values of it. */
  wanted: number;
  written: number;
  urgent: number;
  firstChangeAt: number;
  lastChangeAt: number;
  writtenAt: number;
  /** When the writes so far would have ended, had they come one at each `PACE`. */
  pacedUntil: number;
  failures: number;
  retryAt: number;
}

export function newSyncState(): SyncState {
  const times = { firstChangeAt: 0, lastChangeAt: 0, writtenAt: 0, pacedUntil: 0, retryAt: 0 };
  return { wanted: 0, written: 0, urgent: 0, failures: 0, ...times };
}

export function isBehind(sync: SyncState): boolean {
  return sync.wanted > sync.written;
}

export function recordChange(sync: SyncState, now: number): void {
  if (!isBehind(sync)) sync.firstChangeAt = now;
  sync.lastChangeAt = now;
  sync.wanted++;
}

export function recordUrgentChange(sync: SyncState, now: number): void {
  recordChange(sync, now);
  sync.urgent = sync.wanted;
  sync.retryAt = 0;
}

/** `wanted` is from when the write began: changes since then are still to save. */
export function recordWritten(sync: SyncState, wanted: number, began: number, now: number): void {
  const pacedUntil = Math.max(sync.pacedUntil, began) + PACE;
  Object.assign(sync, { written: wanted, writtenAt: now, firstChangeAt: began, pacedUntil });
  Object.assign(sync, { failures: 0, retryAt: 0 });
}

export function recordFailure(sync: SyncState, now: number): void {
  sync.retryAt = now + Math.min(2000 * 2 ** sync.failures++, LONGEST_WAIT);
}

function dueAt(sync: SyncState, normalTime: number): number {
  if (!isBehind(sync)) return Infinity;
  if (sync.retryAt > 0) return sync.retryAt;
  if (sync.urgent <= sync.written) return normalTime;
  return Math.max(sync.firstChangeAt, sync.writtenAt + KEY_INTERVAL);
}

export function copyDueAt(sync: SyncState): number {
  const quiet = Math.max(sync.lastChangeAt + QUIET, sync.pacedUntil - (BURST - 1) * PACE);
  return dueAt(sync, Math.min(quiet, sync.firstChangeAt + LONGEST_WAIT));
}

export function publicDueAt(sync: SyncState): number {
  return dueAt(sync, Math.max(sync.firstChangeAt, sync.writtenAt + MINUTE));
}
