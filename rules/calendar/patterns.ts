import type { Calendar } from "./calendar.ts";
import { dayNumbered, insertAt, numberOn, placeOf, weekdayOn, yearOpensOn } from "./dates.ts";
import type { Repeat } from "./repeat.ts";
import { insertedIn, type MonthShape } from "./shapes.ts";

/** A repeat that follows the months. Two with the same `key` fall on the same days. */
export interface Pattern {
  readonly key: string;
  readonly byWeekday: boolean;
  /** Its days in a month, in a year that opens on a given weekday. */
  daysIn(month: MonthShape, yearOpens: number): readonly number[];
}

function onDates(key: string, dayIn: (month: MonthShape) => number | false | undefined): Pattern {
  return {
    key,
    byWeekday: false,
    daysIn(month): number[] {
      const day = dayIn(month);
      return day && day <= month.days ? [day] : [];
    },
  };
}

function onWeekday(weekday: number | null, nth?: number, only?: number): Pattern {
  return {
    key: `weekday ${weekday} ${nth} ${only}`,
    byWeekday: true,
    daysIn(month, yearOpens): number[] {
      if (month.month !== (only ?? month.month)) return [];
      const days: number[] = [];
      for (let day = 1; day <= month.days; day++) {
        if (weekdayOn(month, day, yearOpens) !== weekday) continue;
        days.push(day);
        // Its next turn is a week away at least.
        if (weekday !== null) day += month.weekdays.length - 1;
      }
      if (!nth) return days;
      const day = days.at(nth > 0 ? nth - 1 : nth);
      return day ? [day] : [];
    },
  };
}

/** The same extra day, or the same ordinary day wherever extra days push it. */
function yearly({ definition }: Calendar, anchor: MonthShape, day: number): Pattern {
  const insert = insertAt(anchor, day);
  if (insert) {
    const { extra, at } = insert;
    return onDates(`extra ${definition.extraDays?.indexOf(extra)} ${day - at}`, ({ inserts }) => {
      const same = inserts.find((each) => each.extra === extra);
      return same && same.at + day - at;
    });
  }
  const ordinary = day - insertedIn(anchor.inserts, day, "any");
  return onDates(`yearly ${anchor.month} ${ordinary}`, ({ month, inserts }) => {
    if (month !== anchor.month) return false;
    return inserts.reduce((place, { at, days }) => (at < place ? place + days : place), ordinary);
  });
}

/** A note in an ordinary month passes over festivals, and one in a festival keeps to them. */
function monthly(anchor: MonthShape, day: number, last: boolean): Pattern {
  const { festival = false, firstNumber = 1 } = anchor.definition;
  const number = numberOn(anchor, day);
  const count = number === null ? null : number - firstNumber;
  return onDates(`monthly ${festival} ${last || (count ?? -day)}`, (month) => {
    if ((month.definition.festival ?? false) !== festival) return false;
    if (last) return month.days;
    return count === null ? day : dayNumbered(month, count + (month.definition.firstNumber ?? 1));
  });
}

export function patternOf(
  calendar: Calendar,
  first: number,
  repeat: Exclude<Repeat, { kind: "days" | "moon" | "when" }>,
): Pattern {
  if (repeat.kind === "weekday") return onWeekday(repeat.weekday - 1, repeat.nth, repeat.month);
  const { monthShape, day, ordinal } = placeOf(calendar, first);
  if (repeat.kind === "yearly") return yearly(calendar, monthShape, day);
  if (repeat.kind === "monthly") return monthly(monthShape, day, repeat.last ?? false);
  return onWeekday(weekdayOn(monthShape, day, yearOpensOn(calendar, ordinal)));
}
