import { calendarOf } from "../../../rules/calendar/calendar.ts";
import { dateOf } from "../../../rules/calendar/dates.ts";
import { describeDay, writeDate } from "../../../rules/calendar/day.ts";
import rule from "../../../rules/calendar/import.ts";
import { occurrences } from "../../../rules/calendar/occurrences.ts";
import { readDate } from "../../../rules/calendar/reading.ts";
import { answer } from "../../../rules/core/rule.ts";

/** The rule's result, with ways to ask about it. It goes through JSON, as a stored one does. */
export function imported(file, pick?) {
  const result = JSON.parse(JSON.stringify(answer(rule, { file, pick }).result));
  const calendar = calendarOf(result.calendar);
  const number = (date) => readDate(calendar, date);
  return {
    ...result,
    number,
    day: (date) => describeDay(calendar, typeof date === "string" ? number(date) : date),
    note: (title) => result.notes.find((note) => note.title === title),
    whySkipped: (what) => result.skipped.find((each) => each.what.includes(what))?.why,
    /** The years from `first` to `last` that are longer than `usual`. */
    leapYears(first, last, usual = 360) {
      const years = Array.from({ length: last - first + 1 }, (_, index) => first + index);
      return years
        .filter((year) => year !== 0 || result.calendar.yearZero)
        .filter((year) => describeDay(calendar, number(`${year}-1-1`)).daysInYear > usual);
    },
    /** The dates on which the notes of this title start. */
    falls(title, from, to) {
      const days = result.notes
        .filter((note) => note.title === title)
        .flatMap(({ date, repeat }) =>
          repeat
            ? occurrences(calendar, number(date), repeat, number(from), number(to))
            : [number(date)],
        );
      return days.sort((a, b) => a - b).map((day) => writeDate(dateOf(calendar, day)));
    },
  };
}
