import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { formatDay } from "../../../rules/calendar/day.ts";
import { readDay } from "../../../rules/campaign/engine.ts";
import { plural } from "../../../rules/core/words.ts";
import { attempt } from "../../components/drafts.ts";
import { useCampaign } from "../kit/index.ts";
import { listedOn } from "./agenda.ts";
import { NoteList } from "./NoteList.tsx";

/** One box that finds notes by their words, or goes to a typed date. */
export function NoteSearch({ onGo }: { onGo(day: number): void }): JSX.Element {
  const { view, calendar } = useCampaign();
  const [typed, setTyped] = useState("");
  const words = typed.trim().toLowerCase();
  const day = words && attempt(() => readDay(calendar, view.clock.time, typed, ""));
  const found = useMemo(
    () =>
      (words ? view.notes : [])
        .filter(({ title, text = "", category = "" }) =>
          `${title} ${text} ${category}`.toLowerCase().includes(words),
        )
        .map((note) => listedOn(calendar, note, view.today.dayNumber)),
    [calendar, view.notes, view.today.dayNumber, words],
  );
  const go = (): void => {
    if (typeof day !== "number") return;
    onGo(day);
    setTyped("");
  };
  return (
    <>
      <input
        type="search"
        aria-label="Find a note or a date"
        placeholder="Find a note or a date"
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
        onKeyDown={({ key }) => key === "Enter" && go()}
      />
      {words && (
        <div class="card found">
          {typeof day === "number" ? (
            <button type="button" onClick={go}>
              Go to {formatDay(calendar, day)}
            </button>
          ) : (
            <small role="status">{plural(found.length, "note")} found.</small>
          )}
          <NoteList key={words} occurrences={found} dated first={5} />
        </div>
      )}
    </>
  );
}
