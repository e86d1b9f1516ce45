import { calendarOf } from "../../../../rules/calendar/calendar.ts";
import { readDay, timeOf, type View } from "../../../../rules/campaign/engine.ts";
import { Refusal } from "../../../../rules/core/refusal.ts";
import type { LayoutJob } from "../../../sheets/font-coverage.ts";
import { checkLimit, type Options } from "../../../sheets/options.ts";
import type { SheetData } from "../../../sheets/sheet.ts";
import { type Chapter, chaptersOf, stretchOf } from "./chapters.ts";
import { layOutBook } from "./pages.ts";

/** A session that touches the dates is printed whole, and a stretch of time only within them. */
function within(chapters: readonly Chapter[], view: View, options: Options): Chapter[] {
  const calendar = calendarOf(view.calendar);
  const now = timeOf(calendar, { day: view.today.dayNumber });
  const first = options.from ? readDay(calendar, now, options.from, "from") : -Infinity;
  const last = options.to ? readDay(calendar, now, options.to, "to") : Infinity;
  if (first > last)
    throw new Refusal("bad-input", "to", "It is before the first day.", "Swap the two dates.");
  return chapters.flatMap((chapter) => {
    if (chapter.session) return chapter.first <= last && chapter.last >= first ? chapter : [];
    const days = chapter.days.filter(({ day }) => day >= first && day <= last);
    return days[0] ? stretchOf(calendar, days) : [];
  });
}

function lengthOf({ recap, days }: Chapter): number {
  let length = recap?.text?.length ?? 0;
  for (const item of days.flatMap(({ items }) => items))
    length +=
      item.type === "line"
        ? item.line.text.length
        : item.note.title.length + (item.note.text?.length ?? 0);
  return length;
}

export default async function book(
  { view, journal }: SheetData,
  options: Options,
): Promise<LayoutJob> {
  if (!view) return () => layOutBook(undefined, options);
  const chapters = within(chaptersOf(view, (await journal?.()) ?? []), view, options);
  const characters = chapters.reduce((sum, chapter) => sum + lengthOf(chapter), 0);
  checkLimit(chapters.flatMap(({ days }) => days.flatMap(({ items }) => items)).length, "entries");
  checkLimit(characters, "characters of a journal");
  return () => layOutBook({ name: view.name, chapters, characters }, options);
}
