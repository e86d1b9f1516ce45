import type { JSX } from "preact";
import { DatePicker } from "../calendar/DatePicker.tsx";
import { useCalendar } from "../calendar/form-calendar.ts";
import type { ControlProps } from "../components/control.ts";

export default function DateControl({
  marks,
  value,
  siblings,
  onChange,
}: ControlProps): JSX.Element {
  const calendar = useCalendar(siblings?.calendar);
  return (
    <DatePicker marks={marks} calendar={calendar} value={`${value ?? ""}`} onChange={onChange} />
  );
}
