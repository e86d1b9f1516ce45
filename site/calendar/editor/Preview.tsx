import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { type Calendar, calendarOf } from "../../../rules/calendar/calendar.ts";
import { dateOf } from "../../../rules/calendar/dates.ts";
import { type MonthOfYear, monthGrid, monthsIn } from "../../../rules/calendar/grid.ts";
import { formatNumber, listed, plural } from "../../../rules/core/words.ts";
import { Switch } from "../../components/choices.tsx";
import { PrintButton } from "../../print/PrintButton.tsx";
import { calendarOptions } from "../../print/printing.ts";
import { MonthView } from "../MonthView.tsx";
import { YearView } from "../YearView.tsx";
import { type CalendarWork, notesIn } from "./work.ts";

/** The month to show: the one turned to, or the nearest that an edit has left. */
function shownMonth(calendar: Calendar, today: number, turned?: MonthOfYear): MonthOfYear {
  if (!turned) return dateOf(calendar, today);
  const year = turned.year === 0 && !calendar.definition.yearZero ? 1 : turned.year;
  const months = monthsIn(calendar, year);
  return {
    year,
    month: months.find((month) => month >= turned.month) ?? (months.at(-1) as number),
  };
}

interface PreviewProps {
  readonly work: CalendarWork;
  readonly today: number;
  readonly turned?: MonthOfYear;
  readonly forCampaign?: boolean;
  onTurn(to: MonthOfYear): void;
}

export function Preview({ work, today, turned, forCampaign, onTurn }: PreviewProps): JSX.Element {
  const [wholeYear, setWholeYear] = useState(false);
  const calendar = calendarOf(work.calendar);
  const { year, month } = shownMonth(calendar, today, turned);
  const { notes, changed } = useMemo(() => notesIn(work), [work]);
  const mean = calendar.lengths.year / calendar.lengths.day;
  return (
    <>
      <div class="row">
        <Switch options={{ Month: false, Year: true }} value={wholeYear} onChange={setWholeYear} />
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
      <PrintButton
        sheet="calendar"
        label="Print this calendar"
        source={{ kind: "calendar", calendar: calendar.definition, notes }}
        shown={calendarOptions({ year, month }, wholeYear)}
      />
      {notes.length > 0 && (
        <p class="notice">
          The file's {plural(notes.length, "note")}{" "}
          {forCampaign
            ? "will be added to the campaign."
            : "can be printed from here. To play with notes, open the file in a campaign."}
          {changed.length > 0 &&
            ` Your edits leave no such date or repeat for ${listed(changed)}: each goes to the nearest day, and repeats only if it can.`}
        </p>
      )}
    </>
  );
}
