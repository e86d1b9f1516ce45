import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { CalendarDefinition } from "../../../rules/calendar/definition.ts";
import { presetIds, presets } from "../../../rules/calendar/presets.ts";
import type { Contents } from "../../../rules/files/contents.ts";
import { FileDrop } from "../../files/FileDrop.tsx";
import { Tick } from "../../files/Tick.tsx";
import { unmarkedLabel } from "../../files/unmarked.ts";
import { saveCalendar } from "../save.ts";
import { type CalendarWork, draftIn, earlierWork, setAside } from "./work.ts";

const PLAIN: CalendarDefinition = {
  name: "My calendar",
  months: Array.from({ length: 12 }, (_, at) => ({ name: `Month ${at + 1}`, days: 30 })),
  weekdays: ["Sunday", "Moonday", "Starday", "Earthday", "Fireday", "Seaday"],
};

function labelOf(work: CalendarWork): string {
  if (work.calendar === PLAIN) return "Twelve plain months";
  return `${draftIn(work).name}${work.draft ? " (your own)" : ""}`;
}

interface OpenFileProps {
  readonly found: Contents;
  readonly forCampaign?: boolean;
  close(outcome: string): void;
  onOpen(work: CalendarWork): void;
}

function OpenFile({ found, forCampaign, close, onOpen }: OpenFileProps): JSX.Element {
  const [open, setOpen] = useState(false);
  const unmarked = forCampaign
    ? found.notes.filter(({ secret }) => secret === undefined).length
    : 0;
  const confirm = ({ calendar }: Contents): void => {
    const notes = open
      ? found.notes.map((note) => ({ ...note, secret: note.secret ?? false }))
      : found.notes;
    if (calendar) onOpen({ calendar, file: { calendar, notes, places: found.places } });
    close("Done.");
  };
  return (
    <>
      {unmarked > 0 && (
        <Tick checked={open} onChange={setOpen}>
          {unmarkedLabel(unmarked)}
        </Tick>
      )}
      <div class="row">
        <button type="button" class="primary" onClick={() => confirm(found)}>
          Edit this calendar
        </button>
        <button type="button" onClick={() => close("")}>
          Cancel
        </button>
      </div>
    </>
  );
}

interface SourcesProps {
  readonly work: CalendarWork;
  readonly valid: boolean;
  readonly forCampaign?: boolean;
  readonly children: ComponentChildren;
  onLoad(work: CalendarWork): void;
}

/** Where a calendar comes from, and where it goes. */
export function Sources({ work, valid, forCampaign, children, onLoad }: SourcesProps): JSX.Element {
  const [earlier, setEarlier] = useState(earlierWork);
  const starts: CalendarWork[] = [
    { calendar: PLAIN },
    // As a file, a preset offers a campaign its own first day.
    ...presetIds.map((id) => ({
      calendar: id,
      file: forCampaign ? { calendar: presets[id], notes: [] } : undefined,
    })),
    ...earlier,
  ];
  const open = (next: CalendarWork): void => {
    setAside(work);
    setEarlier(earlierWork());
    onLoad(next);
  };
  const start = ({ currentTarget: select }: { currentTarget: HTMLSelectElement }): void => {
    const chosen = starts[select.selectedIndex - 1];
    select.selectedIndex = 0;
    if (chosen) open(chosen);
  };
  return (
    <div class="editor-sources">
      <div class="row">
        <select aria-label="Start again from" onChange={start}>
          <option>Start from…</option>
          {starts.map((each, at) => (
            <option key={at}>{labelOf(each)}</option>
          ))}
        </select>
        {children}
        <button type="button" disabled={!valid} onClick={() => saveCalendar(work.calendar)}>
          Save as a file
        </button>
      </div>
      <details>
        <summary>Open a file, ours or another tool's</summary>
        <FileDrop wanted={["calendar"]}>
          {(found, close) => <OpenFile {...{ found, forCampaign, close }} onOpen={open} />}
        </FileDrop>
      </details>
    </div>
  );
}
