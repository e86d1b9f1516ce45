import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";

/** Draws its children only while it is open, so that they fetch nothing until then. */
export function Folded(props: { label: string; children: ComponentChildren }): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{props.label}</summary>
      {open && props.children}
    </details>
  );
}
