import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";
import { useCampaign } from "./context.ts";
import { partsInUse, type SystemParts } from "./systems.ts";

interface Parent {
  readonly children?: ComponentChildren;
}

export function Section(
  props: Parent & { title: string; actions?: ComponentChildren },
): JSX.Element {
  const id = useId();
  return (
    <section class="part" aria-labelledby={id}>
      <header class="row">
        <h2 id={id} tabIndex={-1}>
          {props.title}
        </h2>
        <div class="row">{props.actions}</div>
      </header>
      {props.children}
    </section>
  );
}

/** Says what would be here, and how to begin. */
export function Empty({ children }: Parent): JSX.Element {
  return <div class="empty">{children}</div>;
}

/** Marks words that only the GM can read. */
export function Secret({ when = true, children }: Parent & { when?: boolean }): JSX.Element {
  return <span class={when ? "secret" : undefined}>{children}</span>;
}

/** Folds away buttons that are seldom needed. */
export function More({ label = "More", children }: Parent & { label?: string }): JSX.Element {
  return (
    <details class="more">
      <summary>{label}</summary>
      <div class="row">{children}</div>
    </details>
  );
}

export function Meter(props: { value: number; max: number; label: string }): JSX.Element {
  return <progress class="meter" value={props.value} max={props.max} aria-label={props.label} />;
}

export function TabLink({ tab, children }: Parent & { tab: string }): JSX.Element {
  return (
    <a class="button" href={useCampaign().hrefTo(tab)}>
      {children}
    </a>
  );
}

/** What the systems in use add to a shared screen. */
export function SystemSections({
  place,
  day,
  character,
}: {
  place: keyof NonNullable<SystemParts["sections"]>;
  day?: number;
  character?: string;
}): JSX.Element {
  const { view } = useCampaign();
  const added = partsInUse(view).flatMap(({ sections }) => sections?.[place] ?? []);
  return (
    <>
      {added.map((Added) => (
        <Added key={Added} day={day ?? view.today.dayNumber} character={character} />
      ))}
    </>
  );
}
