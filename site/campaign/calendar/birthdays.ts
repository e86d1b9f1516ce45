import { anniversaryIn, lastAnniversary } from "../../../rules/calendar/anniversaries.ts";
import type { Calendar } from "../../../rules/calendar/calendar.ts";
import { dateOf } from "../../../rules/calendar/dates.ts";
import { writeDate } from "../../../rules/calendar/day.ts";
import type { CharacterView, NoteView } from "../../../rules/campaign/engine.ts";

/** Each character's first birthday on or after a day, in the shape of a note that nobody can edit. */
export function birthdayNotes(
  calendar: Calendar,
  characters: readonly CharacterView[],
  from: number,
): NoteView[] {
  return characters.flatMap(({ id, name, born, secret = false }) => {
    if (!born) return [];
    const ordinal = lastAnniversary(calendar, born.day, from - 1) + 1;
    const day = anniversaryIn(calendar, born.day, ordinal);
    if (born.hasYear && day <= born.day) return [];
    const [title, date] = [`${name}’s birthday`, writeDate(dateOf(calendar, day))];
    const note: Partial<NoteView> = { id, title, day, date, days: 1, secret };
    return { ...(note as NoteView), isBirthday: true };
  });
}
