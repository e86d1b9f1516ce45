import type { ComponentChildren, JSX } from "preact";
import type { CalendarDefinition } from "../../../rules/calendar/definition.ts";
import { presetIds, presets } from "../../../rules/calendar/presets.ts";
import type { Contents } from "../../../rules/files/contents.ts";
import { FileDrop } from "../../files/FileDrop.tsx";
import { saveFile } from "../../files/save.ts";
import type { Opened } from "./Printing.tsx";
import type { Editing } from "./SettingsForm.tsx";

const PLAIN: CalendarDefinition = {
  name: "My calendar",
  months: Array.from({ length: 12 }, (_, at) => ({ name: `Month ${at + 1}`, days: 30 })),
  weekdays: ["Sunday", "Moonday", "Starday", "Earthday", "Fireday", "Seaday"],
};

const STARTS = [PLAIN, ...presetIds.map((id) => presets[id])];

function save(definition: CalendarDefinition): void {
  const text = `${JSON.stringify({ version: 1, ...definition }, null, 2)}\n`;
  saveFile(`${definition.name}.calendar.json`, text, "application/json");
}

interface SourcesProps {
  readonly editing: Editing;
  readonly children: ComponentChildren;
  onLoad(opened: Opened): void;
}

/** Where a calendar comes from, and where it goes. */
export function Sources({
  editing: { calendar, refusal },
  children,
  onLoad,
}: SourcesProps): JSX.Element {
  const load = ({ calendar, notes }: Contents): void => calendar && onLoad({ calendar, notes });
  const start = ({ currentTarget: select }: { currentTarget: HTMLSelectElement }): void => {
    const chosen = STARTS[select.selectedIndex - 1];
    select.selectedIndex = 0;
    if (chosen) onLoad({ calendar: chosen, notes: [] });
  };
  return (
    <div class="editor-sources">
      <div class="row">
        <select aria-label="Start again from" onChange={start}>
          <option>Start from…</option>
          {STARTS.map((each) => (
            <option key={each.name}>{each === PLAIN ? "Twelve plain months" : each.name}</option>
          ))}
        </select>
        {children}
        <button type="button" disabled={!!refusal} onClick={() => save(calendar.definition)}>
          Save as a file
        </button>
      </div>
      <details>
        <summary>Open a file, ours or another tool's</summary>
        <FileDrop wanted={["calendar"]} confirm="Edit this calendar" onConfirm={load} />
      </details>
    </div>
  );
}
