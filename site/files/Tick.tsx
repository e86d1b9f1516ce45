import type { ComponentChildren, JSX } from "preact";

interface TickProps {
  readonly checked?: boolean;
  readonly children: ComponentChildren;
  onChange(checked: boolean): void;
}

export function Tick({ checked = false, children, onChange }: TickProps): JSX.Element {
  return (
    <label class="tick">
      <input type="checkbox" checked={checked} onChange={() => onChange(!checked)} />
      {children}
    </label>
  );
}
