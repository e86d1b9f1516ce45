import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { type CalendarChoice, calendarOf } from "../../../rules/calendar/calendar.ts";
import { creationFieldsFor } from "../../../rules/campaign/engine.ts";
import type { Given } from "../../../rules/core/inputs.ts";
import { type SystemId, systems } from "../../../rules/core/systems.ts";
import type { NoteRow } from "../../../rules/files/contents.ts";
import { CalendarPicker } from "../../calendar/CalendarPicker.tsx";
import { DatePicker } from "../../calendar/DatePicker.tsx";
import type { ControlProps } from "../../components/control.ts";
import { FieldsControl } from "../../components/FieldsControl.tsx";
import { Campaign, createCampaign } from "../client/index.ts";
import { useRequest } from "../kit/request.ts";
import { systemEntries, systemIds } from "../kit/systems.ts";
import { openAsGm } from "./remembered.ts";

function FirstDay({ id, marks, value, siblings, onChange }: ControlProps): JSX.Element {
  const calendar = calendarOf(siblings?.calendar as CalendarChoice);
  return <DatePicker {...{ id, marks, calendar, onChange }} value={`${value ?? ""}`} />;
}

const { systems: _, ...fields } = creationFieldsFor(systemIds);

export function NewCampaign(): JSX.Element {
  const [typed, setTyped] = useState<Given>({ calendar: "gregorian" });
  const [used, setUsed] = useState<readonly SystemId[]>(["calendar"]);
  const [notes, setNotes] = useState<readonly NoteRow[]>([]);
  const controls = useMemo(() => {
    const calendar = ({ id, value, onChange }: ControlProps): JSX.Element => (
      <CalendarPicker {...{ id, onChange }} value={value as CalendarChoice} onNotes={setNotes} />
    );
    return { calendar, date: FirstDay };
  }, []);
  const { run, busy, error } = useRequest();
  const [usual = ""] = used.flatMap((id) => systemEntries.get(id)?.firstDay ?? []);
  const drafts = { ...typed, today: typed.today ?? (typed.calendar === "gregorian" ? usual : "") };
  const setDrafts = (next: Given): void =>
    setTyped({ ...next, today: next.today === drafts.today ? typed.today : next.today });
  const toggle = (toggled: SystemId): void =>
    setUsed(systemIds.filter((id) => used.includes(id) !== (id === toggled)));
  const create = (): Promise<void> =>
    run(async () => {
      const created = await createCampaign({ name: "", ...drafts, systems: used });
      if (notes.length > 0) {
        const campaign = new Campaign({ id: created.id, key: created.keys.gm });
        await campaign
          .send({ type: "rows.add", command: "note.add", rows: notes })
          .finally(() => campaign.close());
      }
      openAsGm(created);
    });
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
