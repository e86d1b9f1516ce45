import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { CalendarChoice } from "../../rules/calendar/calendar.ts";
import type { CalendarDefinition } from "../../rules/calendar/definition.ts";
import { presetIds, presets } from "../../rules/calendar/presets.ts";
import type { Option } from "../../rules/core/field.ts";

export interface CalendarSelectProps {
  readonly id?: string;
  /** Undefined when what was given is no calendar. */
  readonly value: CalendarChoice | undefined;
  /** A calendar of the user's own to offer, until another is chosen. */
  readonly own?: CalendarDefinition;
  onChange(choice: CalendarChoice): void;
}

interface CalendarOption extends Option<string> {
  readonly choice: CalendarChoice;
}

/** The presets, and the last calendar of the user's own, which stays on offer. */
export function useCalendarOptions({ value, own }: CalendarSelectProps): {
  options: CalendarOption[];
  chosen: string;
} {
  const last = useRef<CalendarDefinition | undefined>(undefined);
  if (typeof value === "object") last.current = value;
  const offered = last.current ?? own;
  const options = presetIds.map(
    (id): CalendarOption => ({ value: id, label: presets[id].name, choice: id }),
  );
  if (offered) options.push({ value: "own", label: `${offered.name} (your own)`, choice: offered });
  return { options, chosen: typeof value === "object" ? "own" : (value ?? "") };
}

export function CalendarSelect(props: CalendarSelectProps): JSX.Element {
  const { options, chosen } = useCalendarOptions(props);
  const choose = ({ currentTarget }: { currentTarget: HTMLSelectElement }): void =>
    props.onChange((options[currentTarget.selectedIndex] as CalendarOption).choice);
  return (
    <select id={props.id} value={chosen} onChange={choose}>
      {options.map(({ value, label }) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </select>
  );
}
