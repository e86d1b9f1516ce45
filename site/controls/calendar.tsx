import type { JSX } from "preact";
import { CalendarPicker } from "../calendar/CalendarPicker.tsx";
import { CalendarSelect } from "../calendar/CalendarSelect.tsx";
import { useChoice } from "../calendar/form-calendar.ts";
import type { ControlProps } from "../components/control.ts";

export default function CalendarControl({ id, value, onChange }: ControlProps): JSX.Element {
  const Picker = import.meta.env.EMBED ? CalendarSelect : CalendarPicker;
  return <Picker id={id} value={useChoice(value)} onChange={onChange} />;
}
