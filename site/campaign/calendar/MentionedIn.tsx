import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { NoteView } from "../../../rules/campaign/engine.ts";
import { groupBy } from "../../../rules/core/group-by.ts";
import { plural } from "../../../rules/core/words.ts";
import { useCampaign } from "../kit/context.ts";
import { Lazy } from "../kit/Lazy.tsx";
import { listedOn } from "./agenda.ts";

type Mentions = ReadonlyMap<string, readonly (readonly [string, NoteView])[]>;

// Every card asks, and a campaign may have thousands of notes.
const indexes = new WeakMap<readonly NoteView[], Mentions>();

function notesMentioning(notes: readonly NoteView[], id: string): NoteView[] {
  if (!indexes.has(notes)) {
    const pairs = notes.flatMap(
      (note) => note.mentions?.map((each) => [each, note] as const) ?? [],
    );
    indexes.set(
      notes,
      groupBy(pairs, ([each]) => each),
    );
  }
  return (indexes.get(notes)?.get(id) ?? []).map(([, note]) => note);
}

/** The notes that mention a thing, latest first, folded away. */
export function MentionedIn({ id }: { id: string }): JSX.Element | null {
  const { view, calendar } = useCampaign();
  const [isOpen, setOpen] = useState(false);
  const notes = notesMentioning(view.notes, id).reverse();
  if (notes.length === 0) return null;
  return (
    <details class="more mentioned" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>Mentioned in {plural(notes.length, "note")}</summary>
      {isOpen && (
        <Lazy load={() => import("./NoteList.tsx")}>
          {({ NoteList }) => (
            <NoteList
              occurrences={notes.map((note) => listedOn(calendar, note, view.today.dayNumber))}
              dated
              first={5}
            />
          )}
        </Lazy>
      )}
    </details>
  );
}
