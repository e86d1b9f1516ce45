import "./pickers.css";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Calendar } from "../../rules/calendar/calendar.ts";
import { dateOf } from "../../rules/calendar/dates.ts";
import { describeDay } from "../../rules/calendar/day.ts";
import { type MonthOfYear, monthGrid } from "../../rules/calendar/grid.ts";
import { readDate } from "../../rules/calendar/reading.ts";
import { Refusal } from "../../rules/core/refusal.ts";
import { attempt } from "../components/drafts.ts";
import { MonthView } from "./MonthView.tsx";

interface DatePickerProps {
  readonly id?: string;
  readonly calendar: Calendar;
  /** The date as it is typed. */
  readonly value: string;
  readonly today?: number;
  /** More attributes for the text box. */
  readonly marks?: object;
  /** For a box that takes more than `readDate` does. It gives a day number. */
  read?(typed: string): number;
  onChange(typed: string): void;
}

/** A box to type a date in, which says what it understood, and a month to pick one from. */
export function DatePicker({
  id,
  calendar,
  value,
  today,
  marks,
  read = (typed) => readDate(calendar, typed),
  onChange,
}: DatePickerProps): JSX.Element {
  const [open, setOpen] = useState(false);
  const [turned, setTurned] = useState<{ calendar: Calendar; to: MonthOfYear }>();
  const toggle = useRef<HTMLButtonElement>(null);
  const understood = value && attempt(() => describeDay(calendar, read(value)));
  const day = !understood || understood instanceof Refusal ? undefined : understood;
  const home = today ?? calendar.start;
  const { year, month } =
    turned?.calendar === calendar ? turned.to : (day ?? dateOf(calendar, home));
  const type = (typed: string): void => {
    setTurned(undefined);
    onChange(typed);
  };
  const close = (): void => {
    setOpen(false);
    toggle.current?.focus();
  };
  const closeOnEscape = (event: KeyboardEvent): void => {
    if (event.key !== "Escape" || !open) return;
    // A dialog round the picker stays open.
    event.preventDefault();
    close();
  };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the key comes up from the controls inside
    <div class="picker" onKeyDown={closeOnEscape}>
      <input
        id={id}
        {...marks}
        type="text"
        autocomplete="off"
        spellcheck={false}
        placeholder={describeDay(calendar, home).text}
        value={value}
        onInput={(event) => type(event.currentTarget.value)}
      />
      <button ref={toggle} type="button" aria-expanded={open} onClick={() => setOpen(!open)}>
        Pick
      </button>
      {day && <small>{day.weekday ? `${day.weekday}, ${day.text}` : day.text}</small>}
      {open && (
        <MonthView
          grid={monthGrid(calendar, year, month)}
          today={today}
          selected={day?.dayNumber}
          onTurn={(to) => setTurned({ calendar, to })}
          onPick={(picked) => {
            type(describeDay(calendar, picked).date);
            close();
          }}
        />
      )}
    </div>
  );
}
