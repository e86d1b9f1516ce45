import type { Calendar } from "../../../rules/calendar/calendar.ts";
import { formatDay } from "../../../rules/calendar/day.ts";
import { occurrences } from "../../../rules/calendar/occurrences.ts";
import { formatRepeat, type Repeat } from "../../../rules/calendar/repeat.ts";
import type { MarkdownText } from "../../../rules/markdown/text.ts";
import { beside, kept, MUTED, paragraph, type Row, space } from "../flow.ts";
import { markdownRows } from "../markdown.ts";
import { checkLimit, limits } from "../options.ts";

export interface DayNote extends MarkdownText {
  /** Its first day number. */
  readonly day: number;
  /** Its hour, as it is written and in seconds. */
  readonly time?: string;
  readonly second?: number;
  readonly days?: number;
  readonly repeat?: Repeat;
  readonly title: string;
  /** By name. */
  readonly faction?: string;
  readonly status?: string;
  readonly secret?: boolean;
  readonly followsSecret?: boolean;
}

/** A note as it falls on one day. */
export interface DayEntry extends MarkdownText {
  readonly title: string;
}

function titleOf({ title, time, faction, status, secret, followsSecret }: DayNote): string {
  const flags = [status === "averted" && status, (secret || followsSecret) && "secret"].filter(
    Boolean,
  );
  return `${time ? `${time} ` : ""}${faction ? `${faction}: ` : ""}${title}${flags.length > 0 ? ` (${flags.join(", ")})` : ""}`;
}

/** A day that a note covers is here even if the note is entered on another. */
export type NotesByDay = ReadonlyMap<number, readonly DayEntry[]>;

/** In a year's list, a note that comes round more often than this is entered once. */
const MOST_LISTED = 4;

/** `Every 9 days, last on 5 May 1925` */
function describeRepeat(
  calendar: Calendar,
  repeat: Repeat,
  last: number,
  to: number,
  isSouth: boolean,
): string {
  const ends = repeat.until !== undefined && repeat.until < to;
  return (
    formatRepeat(calendar, repeat, isSouth) + (ends ? `, last on ${formatDay(calendar, last)}` : "")
  );
}

/**
 * The notes on each day from `from` to `to`. A note's text is given once, where it first shows.
 * One that lasts is entered on each of its days if `daily`, and otherwise only on the first.
 */
export function notesByDayOf(
  calendar: Calendar,
  notes: readonly DayNote[],
  [from, to]: readonly [number, number],
  daily: boolean,
  isSouth = false,
): NotesByDay {
  const notesByDay = new Map<number, DayEntry[]>();
  let [count, characters] = [0, 0];

  function entriesOn(day: number): DayEntry[] {
    const entries = notesByDay.get(day) ?? [];
    notesByDay.set(day, entries);
    return entries;
  }

  for (const note of notes.toSorted((a, b) => (a.second ?? -1) - (b.second ?? -1))) {
    const { day, days = 1, repeat } = note;
    const title = titleOf(note);
    let untold = note.text;
    const enter = (on: number, remark: string): void => {
      entriesOn(on).push({ title: title + remark, text: untold, mentionSpans: note.mentionSpans });
      characters += title.length + (untold?.length ?? 0);
      untold = undefined;
    };
    const most = limits.entries + 1;
    const starts = repeat ? occurrences(calendar, day, repeat, from - days + 1, to, most) : [day];
    const often =
      repeat && !daily && starts.length > MOST_LISTED
        ? ` — ${describeRepeat(calendar, repeat, starts.at(-1) as number, to, isSouth)}`
        : "";
    let covered = from;
    for (const start of starts) {
      const [first, last] = [Math.max(start, from), Math.min(start + days - 1, to)];
      if (first > last) continue;
      count += daily ? last - first + 1 : 1;
      checkLimit(count, "entries");
      if (daily) {
        for (let each = first; each <= last; each++) {
          enter(each, days > 1 ? ` (${each - start + 1} of ${days})` : "");
        }
        continue;
      }
      for (covered = Math.max(covered, first); covered <= last; covered++) entriesOn(covered);
      if (often && start !== starts[0]) continue;
      const since = start === first ? "" : ` from ${formatDay(calendar, start)}`;
      enter(first, (days > 1 ? ` (${days} days${since})` : "") + often);
    }
  }
  checkLimit(characters, "characters");
  return notesByDay;
}

const DATE_WIDTH = 120;

/** One day of the list that holds what a day's box cannot. */
export function listedDay(date: string, entries: readonly DayEntry[], width: number): Row[] {
  const wide = width - DATE_WIDTH - 10;
  const told = entries.flatMap((entry) => [
    ...paragraph(entry.title, { size: 10 }, wide),
    ...markdownRows(entry, { face: "italic", size: 10, grey: MUTED }, wide),
  ]);
  const [first, ...rest] = beside([
    [0, paragraph(date, { face: "caps", size: 10, align: "right" }, DATE_WIDTH)],
    [DATE_WIDTH + 10, told],
  ]);
  return first ? [...(rest.length > 0 ? kept([first]) : [first]), ...rest, space(3)] : [];
}
