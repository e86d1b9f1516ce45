// Sets the journal's items out as days, with the time that passed between them.
import type { Calendar } from "../../../rules/calendar/calendar.ts";
import type { JournalItem } from "../../../rules/sharing/protocol.ts";
import { mergeSteps } from "../today/merged-steps.ts";

export interface Passage {
  /** Absent where it only tells that time passed. */
  readonly day?: number;
  readonly items: JournalItem[];
}

export function isPassing(item: JournalItem | undefined): boolean {
  return item?.type === "line" && item.line.seconds !== undefined && !item.line.rolls;
}

/** A step is listed where it ends. One with days of its own within it is told by their dates. */
function isToldByDates(step: JournalItem, items: readonly JournalItem[]): boolean {
  if (step.type !== "line" || !isPassing(step) || step.line.mentions) return false;
  const began = step.time - (step.line.seconds ?? 0);
  return items.some((item) => !isPassing(item) && item.time > began && item.day < step.day);
}

function withStepsMerged(calendar: Calendar, items: readonly JournalItem[]): JournalItem[] {
  const entries = items.map((item, at) => {
    const lines = item.type === "line" && isPassing(item) ? [item.line] : [];
    return { id: `${at}`, at: "", by: "", date: "", canUndo: false, lines };
  });
  return mergeSteps(calendar, entries.reverse())
    .map(
      ({ id, lines: [line] }) => ({ ...items[Number(id)], ...(line && { line }) }) as JournalItem,
    )
    .reverse();
}

/**
 * `items` are oldest first. Given the `firstDay` of a session, they are in the order of play, and a
 * note stays under the day on which it was written.
 */
export function passagesOf(
  calendar: Calendar,
  items: readonly JournalItem[],
  firstDay?: number,
): Passage[] {
  const noted = new Set(
    items.flatMap(({ type, id, day }) => (type === "note" ? `${id} ${day}` : [])),
  );
  const isRepeated = (item: JournalItem): boolean =>
    item.type === "line" &&
    (firstDay === undefined
      ? item.line.kind === "note.reached" && noted.has(`${item.line.mentions?.[0]} ${item.day}`)
      : /^session\.(started|ended)$/.test(item.line.kind));
  const told = items.filter((item) => !isRepeated(item) && !isToldByDates(item, items));
  // Time has passed before anything happens at the moment that it reaches.
  if (firstDay === undefined)
    told.sort((a, b) => a.time - b.time || Number(isPassing(b)) - Number(isPassing(a)));
  const passages: Passage[] = [];
  let [today, passing] = [firstDay, [] as JournalItem[]];
  for (const item of withStepsMerged(calendar, told)) {
    if (item.type === "line" || firstDay === undefined) today = item.day;
    if (isPassing(item)) {
      passing.push(item);
      continue;
    }
    const last = passages.at(-1);
    if (last && last.day === today) last.items.push(...passing, item);
    else passages.push({ items: passing }, { day: today, items: [item] });
    passing = [];
  }
  return [...passages, { items: passing }].filter((passage) => passage.items.length > 0);
}
