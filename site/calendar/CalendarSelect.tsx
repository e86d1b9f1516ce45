import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { CalendarChoice } from "../../rules/calendar/calendar.ts";
import type { CalendarDefinition } from "../../rules/calendar/definition.ts";
import { type PresetId, presetIds, presets } from "../../rules/calendar/presets.ts";
import type { Option } from "../../rules/core/field.ts";
import { Select } from "../components/choices.tsx";

export interface CalendarSelectProps {
  readonly id?: string;
  /** Undefined when what was given is no calendar. */
  readonly value: CalendarChoice | undefined;
  /** A calendar of the user's own to offer, until another is chosen. */
  readonly own?: CalendarDefinition;
  onChange(choice: CalendarChoice): void;
}

/** The presets, and the last calendar of the user's own, which stays on offer. */
export function CalendarSelect({ id, value, own, onChange }: CalendarSelectProps): JSX.Element {
  const last = useRef<CalendarDefinition | undefined>(undefined);
  if (typeof value === "object") last.current = value;
  const offered = last.current ?? own;
  const options: Option[] = presetIds.map((value) => ({ value, label: presets[value].name }));
  if (offered) options.push({ value: "own", label: `${offered.name} (your own)` });
  return (
    <Select
      id={id}
      options={options}
      value={typeof value === "object" ? "own" : (value ?? "")}
      onChange={(chosen) => onChange(chosen === "own" && offered ? offered : (chosen as PresetId))}
    />
  );
}
