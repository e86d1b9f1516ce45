import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { type CalendarChoice, calendarOf } from "../../../rules/calendar/calendar.ts";
import { creationFieldsFor } from "../../../rules/campaign/engine.ts";
import type { Given } from "../../../rules/core/inputs.ts";
import { type SystemId, systems } from "../../../rules/core/systems.ts";
import type { Contents, NoteRow } from "../../../rules/files/contents.ts";
import { CalendarPicker } from "../../calendar/CalendarPicker.tsx";
import { DatePicker } from "../../calendar/DatePicker.tsx";
import { Gallery } from "../../calendar/Gallery.tsx";
import type { ControlProps } from "../../components/control.ts";
import { FieldsControl } from "../../components/FieldsControl.tsx";
import { createCampaign } from "../client/index.ts";
import { useRequest } from "../kit/request.ts";
import { systemEntries, systemIds } from "../kit/systems.ts";
import { openAsGm } from "./remembered.ts";
import { StartFromFile } from "./StartFromFile.tsx";

function FirstDay({ id, marks, value, siblings, onChange }: ControlProps): JSX.Element {
  const calendar = calendarOf(siblings?.calendar as CalendarChoice);
  return <DatePicker {...{ id, marks, calendar, onChange }} value={`${value ?? ""}`} />;
}

/** The draft of the calendar while it is to come from a file. */
const FROM_FILE = "file";

const { systems: _, today, ...undated } = creationFieldsFor(systemIds);

export function NewCampaign(): JSX.Element {
  const [typed, setTyped] = useState<Given>({ calendar: "gregorian" });
  const [used, setUsed] = useState<readonly SystemId[]>(["calendar"]);
  const [notes, setNotes] = useState<readonly NoteRow[]>([]);
  const controls = useMemo(() => {
    const calendar = ({ id, value, onChange }: ControlProps): JSX.Element => (
      <CalendarPicker
        {...{ id, onChange }}
        Choices={Gallery}
        value={value === FROM_FILE ? undefined : (value as CalendarChoice)}
        onImport={() => onChange(FROM_FILE)}
        onNotes={setNotes}
      />
    );
    return { calendar, date: FirstDay };
  }, []);
  const importing = typed.calendar === FROM_FILE;
  const fields = importing ? undated : { ...undated, today };
  const { run, busy, error } = useRequest();
  const [usual = ""] = used.flatMap((id) => systemEntries.get(id)?.firstDay ?? []);
  const onEarth = typed.calendar === "gregorian" || typed.calendar === "julian";
  const drafts = { ...typed, today: typed.today ?? (onEarth ? usual : "") };
  const setDrafts = (next: Given): void =>
    setTyped({ ...next, today: next.today === drafts.today ? typed.today : next.today });
  const toggle = (toggled: SystemId): void =>
    setUsed(systemIds.filter((id) => used.includes(id) !== (id === toggled)));
  const create = (): Promise<void> =>
    run(async () => {
      const creation = { name: "", ...drafts, systems: used };
      if (notes.length === 0) return openAsGm(await createCampaign(creation));
      const { createWith } = await import("./first-import.ts");
      openAsGm(await createWith(creation, { notes }));
    });
  const startFromFile = async (found: Contents, open: boolean): Promise<void> => {
    const { createWith } = await import("./first-import.ts");
    const name = `${typed.name ?? ""}`.trim() || (found.calendar?.name ?? "");
    // A file's places need the almanac.
    const needed = systemIds.filter(
      (id) => used.includes(id) || (id === "almanac" && found.places?.length),
    );
    const creation = { name, calendar: found.calendar, systems: needed };
    openAsGm(await createWith(creation, found, { open, setDate: true }));
  };
  const createOnEnter = ({ key, target }: KeyboardEvent): void => {
    if (key === "Enter" && (target as HTMLInputElement).name === "name" && !importing)
      void create();
  };
  const refusal = error && { field: error.field ?? "", reason: error.message, fix: "" };
  // Not a form, since the calendar editor opens inside it and has its own use for Enter.
  return (
    <section class="card command" aria-labelledby="new" onKeyDown={createOnEnter}>
      <h2 id="new">Start a campaign</h2>
      <FieldsControl {...{ fields, controls, refusal }} value={drafts} onChange={setDrafts} />
      <fieldset class="field systems">
        <legend>What does it use?</legend>
        {[...systemEntries].map(([id, { uses }]) => (
          <label key={id} class="tick">
            <input type="checkbox" checked={used.includes(id)} onChange={() => toggle(id)} />
            <span>
              {systems[id].title} <small>{uses}</small>
            </span>
          </label>
        ))}
      </fieldset>
      {error && (
        <p class={`${error.field}` in fields ? "visually-hidden" : "notice error"} role="alert">
          {error.message}
        </p>
      )}
      {importing && <StartFromFile onStart={startFromFile} />}
      <div class="row" hidden={importing}>
        <button type="button" class="primary" disabled={busy} onClick={create}>
          Start the campaign
        </button>
        <small>You can change all of this later.</small>
      </div>
    </section>
  );
}
