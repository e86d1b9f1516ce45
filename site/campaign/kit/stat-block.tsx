import "./stat-block.css";
import type { ComponentChildren, JSX } from "preact";

/** A row of figures, each under its name. */
export function Stats({ of }: { of: Readonly<Record<string, string | number>> }): JSX.Element {
  return (
    <dl class="stats">
      {Object.entries(of).map(([name, value]) => (
        <div key={name}>
          <dt class="eyebrow">{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** A line led by its name. Nothing is drawn for an empty one. */
export function Entry(props: { name: string; children: ComponentChildren }): JSX.Element | null {
  return props.children ? (
    <p class="entry">
      <b>{props.name}</b> {props.children}
    </p>
  ) : null;
}
