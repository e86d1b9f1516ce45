import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Calendar } from "../../../rules/calendar/calendar.ts";
import { dateOf } from "../../../rules/calendar/dates.ts";
import { type MonthOfYear, monthGrid, monthsIn } from "../../../rules/calendar/grid.ts";
import { formatNumber } from "../../../rules/core/words.ts";
import { secondsIn } from "../../../rules/time/units.ts";
import { MonthView } from "../MonthView.tsx";
import { YearView } from "../YearView.tsx";

/** The month to show: the one turned to, or the nearest that an edit has left. */
export function shownMonth(calendar: Calendar, today: number, turned?: MonthOfYear): MonthOfYear {
  if (!turned) return dateOf(calendar, today);
  const year = turned.year === 0 && !calendar.definition.yearZero ? 1 : turned.year;
  const months = monthsIn(calendar, year);
  return {
    year,
    month: months.find((month) => month >= turned.month) ?? (months.at(-1) as number),
  };
}

interface PreviewProps {
  readonly calendar: Calendar;
  readonly today: number;
  readonly shown: MonthOfYear;
  onTurn(to: MonthOfYear): void;
}

export function Preview({ calendar, today, shown, onTurn }: PreviewProps): JSX.Element {
  const [wholeYear, setWholeYear] = useState(false);
  const { year, month } = shown;
  const mean = calendar.lengths.year / secondsIn.day;
  return (
    <>
      <div class="row">
        <div class="switch">
          <button type="button" aria-pressed={!wholeYear} onClick={() => setWholeYear(false)}>
            Month
          </button>
          <button type="button" aria-pressed={wholeYear} onClick={() => setWholeYear(true)}>
            Year
          </button>
        </div>
        <small>
          A year has {Number.isInteger(mean) ? formatNumber(mean) : `${Number(mean.toFixed(4))}`}{" "}
          days{calendar.shapes.length > 1 && " on average"}.
        </small>
      </div>
      {wholeYear ? (
        <YearView
          calendar={calendar}
          year={year}
          today={today}
          onTurn={(to) => onTurn({ year: to, month })}
          onPick={(day) => {
            onTurn(dateOf(calendar, day));
            setWholeYear(false);
          }}
        />
      ) : (
        <MonthView grid={monthGrid(calendar, year, month)} today={today} onTurn={onTurn} />
      )}
    </>
  );
}
