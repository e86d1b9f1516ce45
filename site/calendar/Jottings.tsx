import "./jottings.css";
import type { JSX } from "preact";
import type { GridNote } from "./DayCell.tsx";

const SHOWN_NOTES = 3;

/** A day's notes, in its box. */
export function Jottings({ notes }: { notes: readonly GridNote[] }): JSX.Element {
  return (
    <span class="jottings" aria-hidden="true">
      {notes.slice(0, SHOWN_NOTES).map(({ title, secret, averted }, at) => (
        <span key={at} data-secret={secret || undefined}>
          {averted ? <s>{title}</s> : title}
        </span>
      ))}
      {notes.length > SHOWN_NOTES && <i>+{notes.length - SHOWN_NOTES}</i>}
    </span>
  );
}
