import type { JSX } from "preact";
import { readMonth } from "../../rules/calendar/month-names.ts";
import { useCalendar } from "../calendar/form-calendar.ts";
import type { ControlProps } from "../components/control.ts";
import { attempt } from "../components/drafts.ts";

export default function MonthControl({
  marks,
  value,
  siblings,
  onChange,
}: ControlProps): JSX.Element {
  const calendar = useCalendar(siblings?.calendar);
  const month = attempt(() => readMonth(calendar, `${value}`));
  return (
    <select {...marks} value={`${month}`} onChange={(event) => onChange(event.currentTarget.value)}>
      {calendar.definition.months.map(({ name }, at) => (
        <option key={at} value={at + 1}>
          {name}
        </option>
      ))}
    </select>
  );
}
