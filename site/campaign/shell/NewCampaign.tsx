import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { type CalendarChoice, calendarOf } from "../../../rules/calendar/calendar.ts";
import { creationFieldsFor } from "../../../rules/campaign/engine.ts";
import type { Given } from "../../../rules/core/inputs.ts";
import { type SystemId, systems } from "../../../rules/core/systems.ts";
import type { NoteRow } from "../../../rules/files/contents.ts";
import { CalendarPicker } from "../../calendar/CalendarPicker.tsx";
import type { CalendarSelectProps } from "../../calendar/CalendarSelect.tsx";
import { DatePicker } from "../../calendar/DatePicker.tsx";
import { Gallery } from "../../calendar/Gallery.tsx";
import type { ControlProps } from "../../components/control.ts";
import { FieldsControl } from "../../components/FieldsControl.tsx";
import { createCampaign } from "../client/index.ts";
import { useRequest } from "../kit/request.ts";
import { systemEntries, systemIds } from "../kit/systems.ts";
import { openAsGm } from "./remembered.ts";
import { StartFromFile, type StartFromFileProps } from "./StartFromFile.tsx";

function FirstDay({ id, marks, value, siblings, onChange }: ControlProps): JSX.Element {
  const calendar = calendarOf(siblings?.calendar as CalendarChoice);
  return <DatePicker {...{ id, marks, calendar, onChange }} value={`${value ?? ""}`} />;
}

function GalleryWithImport({
  onStart,
  ...props
}: CalendarSelectProps & StartFromFileProps): JSX.Element {
  const [importing, setImporting] = useState(false);
  return (
    <div class="stack">
      <Gallery {...props}>
        <button type="button" aria-expanded={importing} onClick={() => setImporting(!importing)}>
          <strong>Import your own</strong>
          <small>From another calendar tool, notes and all</small>
        </button>
      </Gallery>
      {importing && <StartFromFile onStart={onStart} />}
    </div>
  );
}

const { systems: _, ...fields } = creationFieldsFor(systemIds);

export function NewCampaign(): JSX.Element {
  const [typed, setTyped] = useState<Given>({ calendar: "gregorian" });
  const [used, setUsed] = useState<readonly SystemId[]>(["calendar"]);
  const [notes, setNotes] = useState<readonly NoteRow[]>([]);
  const startFromFile = useRef<StartFromFileProps["onStart"]>(async () => {});
  const controls = useMemo(() => {
    const Choices = (props: CalendarSelectProps): JSX.Element => (
      <GalleryWithImport {...props} onStart={(...given) => startFromFile.current(...given)} />
    );
    const calendar = ({ id, value, onChange }: ControlProps): JSX.Element => (
      <CalendarPicker
        {...{ id, onChange, Choices }}
        value={value as CalendarChoice}
        onNotes={setNotes}
      />
    );
    return { calendar, date: FirstDay };
  }, []);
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
  startFromFile.current = async (found, open) => {
    const { createWith } = await import("./first-import.ts");
    const name = `${typed.name ?? ""}`.trim() || (found.calendar?.name ?? "");
    const creation = { name, calendar: found.calendar, systems: used };
    openAsGm(await createWith(creation, found, { open, setDate: true }));
  };
  const createOnEnter = ({ key, target }: KeyboardEvent): void => {
    if (key === "Enter" && (target as HTMLInputElement).name === "name") void create();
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
      <div class="row">
        <button type="button" class="primary" disabled={busy} onClick={create}>
          Start the campaign
        </button>
        <small>You can change all of this later.</small>
      </div>
    </section>
  );
}
