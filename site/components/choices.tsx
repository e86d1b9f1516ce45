import "./switch.css";
import type { JSX } from "preact";
import type { Option } from "../../rules/core/field.ts";

interface SelectProps extends Omit<JSX.SelectHTMLAttributes<HTMLSelectElement>, "onChange"> {
  readonly options: readonly Option[];
  onChange(value: string): void;
}

export function Select({ options, onChange, ...attributes }: SelectProps): JSX.Element {
  return (
    <select {...attributes} onChange={(event) => onChange(event.currentTarget.value)}>
      {options.map(({ value, label }) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </select>
  );
}

/** Options whose values are their places, from 1. */
export function numbered(labels: readonly string[]): Option<number>[] {
  return labels.map((label, at) => ({ value: at + 1, label }));
}

interface SwitchProps<T> {
  /** The value of each button, by its words. */
  readonly options: Readonly<Record<string, T>>;
  readonly value: T;
  onChange(value: T): void;
}

/** A few buttons side by side, of which one is pressed. */
export function Switch<T>({ options, value, onChange }: SwitchProps<T>): JSX.Element {
  return (
    <div class="switch">
      {Object.entries(options).map(([text, each]) => (
        <button
          key={text}
          type="button"
          aria-pressed={each === value}
          onClick={() => onChange(each)}
        >
          {text}
        </button>
      ))}
    </div>
  );
}
