import type { JSX } from "preact";
import { readMonth } from "../../rules/calendar/month-names.ts";
import { useCalendar } from "../calendar/form-calendar.ts";
import { numbered, Select } from "../components/choices.tsx";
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
  const options = numbered(calendar.definition.months.map(({ name }) => name));
  return <Select {...marks} options={options} value={`${month}`} onChange={onChange} />;
}
