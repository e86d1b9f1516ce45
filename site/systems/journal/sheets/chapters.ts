// Sorts a whole journal into chapters, for the book and for the Markdown files.
import { type Calendar, calendarOf } from "../../../../rules/calendar/calendar.ts";
import { dateOf } from "../../../../rules/calendar/dates.ts";
import { formatDay } from "../../../../rules/calendar/day.ts";
import type { View } from "../../../../rules/campaign/engine.ts";
import type { SessionView } from "../../../../rules/journal/campaign/index.ts";
import { sessionName } from "../../../../rules/journal/names.ts";
import type { MarkdownText } from "../../../../rules/markdown/text.ts";
import type { JournalItem } from "../../../../rules/sharing/protocol.ts";

export interface StoryDay {
  readonly day: number;
  readonly date: string;
  readonly items: JournalItem[];
}

/** A session, or a stretch of game time outside any. */
export interface Chapter {
  readonly title: string;
  readonly session?: SessionView;
  readonly recap?: MarkdownText;
  /** The game days that it covers, and the same in words. */
  readonly first: number;
  readonly last: number;
  readonly dates: string;
  readonly days: readonly StoryDay[];
}

/** A stretch ends with its year, or with the first month that takes it past this many items. */
const LONG_STRETCH = 100;

/** The dates over the days already say how much time passed. */
function isStory(item: JournalItem): boolean {
  if (item.type === "note") return true;
  const { kind, seconds, rolls, text } = item.line;
  const isPassing = kind === "text" ? /^Time passes[^.]*\.$/.test(text) : seconds !== undefined;
  return !item.bookkeeping && !kind.startsWith("session.") && !(isPassing && !rolls);
}

/**
 * Each item's part: 2n + 1 within the nth session, and 2n before it. One pass in the order of play
 * does this, where asking for each session would read the history once for each.
 */
function partsOf(
  view: View,
  sessions: readonly SessionView[],
  items: readonly JournalItem[],
): Map<string, number> {
  const indexes = new Map(sessions.map(({ id }, index) => [id, index]));
  const lines = items.filter((item) => item.type === "line");
  const parts = new Map<string, number>();
  let part = 0;
  for (const { id, line } of lines.sort((a, b) => Date.parse(a.at) - Date.parse(b.at))) {
    const subject = line.mentions?.[0] ?? "";
    const index = indexes.get(subject);
    if (index !== undefined && line.kind === "session.started") part = 2 * index + 1;
    if (index !== undefined && line.kind === "session.ended") part = 2 * index + 2;
    if (line.kind === "note.added" && part % 2 === 1) parts.set(subject, part);
    parts.set(id, part);
  }
  // A note that was written outside any session goes by its date.
  for (const { id, day } of items) {
    if (parts.has(id)) continue;
    const covering = sessions.findIndex(
      ({ from, to }) => from.day <= day && day <= (to?.day ?? view.today.dayNumber),
    );
    parts.set(
      id,
      covering >= 0
        ? 2 * covering + 1
        : 2 * (sessions.findLastIndex(({ from }) => from.day <= day) + 1),
    );
  }
  return parts;
}

function daysOf(calendar: Calendar, items: readonly JournalItem[]): StoryDay[] {
  const noted = new Set(items.map(({ id, day }) => `${id} ${day}`));
  const days: StoryDay[] = [];
  for (const item of items) {
    const { day } = item;
    const reached =
      item.type === "line" && item.line.kind === "note.reached" && item.line.mentions?.[0];
    if (noted.has(`${reached} ${day}`)) continue;
    if (days.at(-1)?.day !== day) days.push({ day, date: formatDay(calendar, day), items: [] });
    days.at(-1)?.items.push(item);
  }
  return days;
}

function spanOf(
  calendar: Calendar,
  first: number,
  last: number,
): Pick<Chapter, "first" | "last" | "dates"> {
  const dates = [...new Set([first, last])].map((day) => formatDay(calendar, day)).join(" to ");
  return { first, last, dates };
}

export function stretchOf(calendar: Calendar, days: readonly StoryDay[]): Chapter {
  const span = spanOf(calendar, (days[0] as StoryDay).day, (days.at(-1) as StoryDay).day);
  return { ...span, title: span.dates, days };
}

function stretchesOf(calendar: Calendar, days: readonly StoryDay[]): Chapter[] {
  const stretches: StoryDay[][] = [];
  let [size, previous] = [0, { year: Number.NaN, month: 0 }];
  for (const day of days) {
    const date = dateOf(calendar, day.day);
    if (date.year !== previous.year || (size > LONG_STRETCH && date.month !== previous.month)) {
      stretches.push([]);
      size = 0;
    }
    stretches.at(-1)?.push(day);
    [size, previous] = [size + day.items.length, date];
  }
  return stretches.map((own) => stretchOf(calendar, own));
}

/** `items` are one reader's whole journal, oldest first and with its bookkeeping. */
export function chaptersOf(view: View, items: readonly JournalItem[]): Chapter[] {
  const calendar = calendarOf(view.calendar);
  const sessions = view.sessions.toSorted(
    (a, b) => Date.parse(a.startedAt) - Date.parse(b.startedAt) || a.number - b.number,
  );
  const parts = partsOf(view, sessions, items);
  const held = Array.from({ length: 2 * sessions.length + 1 }, (): JournalItem[] => []);
  for (const item of items) if (isStory(item)) held[parts.get(item.id) as number]?.push(item);
  return held.flatMap((own, part) => {
    const days = daysOf(calendar, own);
    const session = part % 2 === 1 && sessions[(part - 1) / 2];
    if (!session) return stretchesOf(calendar, days);
    const span = spanOf(calendar, session.from.day, session.to?.day ?? view.today.dayNumber);
    const recap = session.recap ? { ...session, text: session.recap } : undefined;
    return { ...span, title: sessionName(session), session, recap, days };
  });
}

/** What is said of a note beside its title. */
export function marksOf(item: JournalItem): string[] {
  if (item.type === "line") return item.line.secret ? ["secret"] : [];
  const { time, category, status, days, repeat, author, secret, followsSecret } = item.note;
  return [
    time,
    category,
    status !== "happened" && status,
    days > 1 && `${days} days`,
    repeat && "repeats",
    author && `by ${author}`,
    (secret || followsSecret) && "secret",
  ].filter((mark) => typeof mark === "string");
}
