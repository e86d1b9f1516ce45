// Runs of quiet steps are joined from the entries that a reader has, so no secret can divide one.
import type { Calendar } from "../../../rules/calendar/calendar.ts";
import { type Entry, type EntryLine, formatSeconds, same } from "../../../rules/campaign/engine.ts";
import { plural } from "../../../rules/core/words.ts";

/** The latest of some steps, worded for them all. Undoing it takes back that one. */
export interface MergedEntry extends Entry {
  readonly steps: number;
}

type Passing = EntryLine & { readonly seconds: number };

/** The line of an entry that tells only that time passed, and of checks that came to nothing. */
function passing({ lines, undone }: Entry): Passing | undefined {
  const [line, ...rest] = lines;
  const isEmpty = rest.every(({ kind }) => kind === "check.missed");
  const isQuiet = !undone && isEmpty && line?.seconds !== undefined && !line.rolls;
  return isQuiet ? (line as Passing) : undefined;
}

/** `Time passes in Faerie for Ada` */
const openingOf = ({ text }: EntryLine): string => text.slice(0, text.lastIndexOf(": "));

const isSameClock = (a: EntryLine, b: EntryLine): boolean =>
  openingOf(a) === openingOf(b) && same(a.mentions, b.mentions) && a.secret === b.secret;

function joined(calendar: Calendar, later: Passing, earlier: Passing): Passing {
  const seconds = later.seconds + earlier.seconds;
  const span = formatSeconds(calendar, seconds).replace(/^(\d+) h$/, (_, n) => plural(+n, "hour"));
  const worded = (text: string): string => `${openingOf({ ...later, text })}: ${span}.`;
  return { ...later, seconds, text: worded(later.text), open: later.open && worded(later.open) };
}

/** `entries` are newest first. */
export function mergeSteps(calendar: Calendar, entries: readonly Entry[]): MergedEntry[] {
  const merged: MergedEntry[] = [];
  for (const entry of entries) {
    const last = merged.at(-1);
    const [later, earlier] = [last && passing(last), passing(entry)];
    if (last?.by === entry.by && later && earlier && isSameClock(later, earlier)) {
      const lines = [
        joined(calendar, later, earlier),
        ...entry.lines.slice(1),
        ...last.lines.slice(1),
      ];
      merged[merged.length - 1] = { ...last, lines, steps: last.steps + 1 };
    } else merged.push({ ...entry, steps: 1 });
  }
  return merged;
}
