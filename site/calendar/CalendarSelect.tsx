import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { CalendarChoice } from "../../rules/calendar/calendar.ts";
import type { CalendarDefinition } from "../../rules/calendar/definition.ts";
import { type PresetId, presetIds, presets } from "../../rules/calendar/presets.ts";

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
  return (
    <select
      id={id}
      value={typeof value === "object" ? "own" : (value ?? "")}
      onChange={({ currentTarget: { value: chosen } }) =>
        onChange(chosen === "own" && offered ? offered : (chosen as PresetId))
      }
    >
      {presetIds.map((preset) => (
        <option key={preset} value={preset}>
          {presets[preset].name}
        </option>
      ))}
      {offered && <option value="own">{offered.name} (your own)</option>}
    </select>
  );
}
