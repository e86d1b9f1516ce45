import type { JSX } from "preact";
import { DatePicker } from "../calendar/DatePicker.tsx";
import { useCalendar } from "../calendar/form-calendar.ts";
import type { ControlProps } from "../components/control.ts";

function PickedDate({ marks, value = "", siblings, onChange }: ControlProps): JSX.Element {
  const calendar = useCalendar(siblings?.calendar);
  return <DatePicker marks={marks} calendar={calendar} value={`${value}`} onChange={onChange} />;
}

function TypedDate({ marks, value = "", onChange }: ControlProps): JSX.Element {
  return (
    <input
      {...marks}
      type="text"
      value={`${value}`}
      onInput={(event) => onChange(event.currentTarget.value)}
    />
  );
}

// An embed has no room, on the page or in its bundle, for a second month.
export default import.meta.env.EMBED ? TypedDate : PickedDate;
