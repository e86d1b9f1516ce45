// When each KV value is next written. The free plan has 1,000 writes a day for everyone.

const MINUTE = 60_000;
const QUIET = 5 * MINUTE;
const LONGEST_WAIT = 30 * MINUTE;
/** A table that plays in bursts gets this many quiet saves, and then one at each `PACE`. */
const BURST = 4;
const PACE = 20 * MINUTE;

/** How far one KV value lags behind the object. Times are milliseconds since 1970. */
export interface Lag {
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

export function noLag(): Lag {
  const times = { firstChangeAt: 0, lastChangeAt: 0, writtenAt: 0, pacedUntil: 0, retryAt: 0 };
  return { wanted: 0, written: 0, urgent: 0, failures: 0, ...times };
}

export function isBehind(lag: Lag): boolean {
  return lag.wanted > lag.written;
}

export function noteChange(lag: Lag, now: number): void {
  if (!isBehind(lag)) lag.firstChangeAt = now;
  lag.lastChangeAt = now;
  lag.wanted++;
}

export function noteUrgentChange(lag: Lag, now: number): void {
  noteChange(lag, now);
  lag.urgent = lag.wanted;
  lag.retryAt = 0;
}

/** `wanted` and `now` are from when the write began: changes since then are still to save. */
export function noteWritten(lag: Lag, wanted: number, now: number): void {
  const pacedUntil = Math.max(lag.pacedUntil, now) + PACE;
  Object.assign(lag, { written: wanted, writtenAt: now, firstChangeAt: now, pacedUntil });
  Object.assign(lag, { failures: 0, retryAt: 0 });
}

export function noteFailure(lag: Lag, now: number): void {
  lag.retryAt = now + Math.min(2000 * 2 ** lag.failures++, LONGEST_WAIT);
}

function dueAt(lag: Lag, unhurried: number): number {
  if (!isBehind(lag)) return Infinity;
  if (lag.retryAt > 0) return lag.retryAt;
  return lag.urgent > lag.written ? lag.firstChangeAt : unhurried;
}

export function copyDueAt(lag: Lag): number {
  const quiet = Math.max(lag.lastChangeAt + QUIET, lag.pacedUntil - (BURST - 1) * PACE);
  return dueAt(lag, Math.min(quiet, lag.firstChangeAt + LONGEST_WAIT));
}

export function publicDueAt(lag: Lag): number {
  return dueAt(lag, Math.max(lag.firstChangeAt, lag.writtenAt + MINUTE));
}
