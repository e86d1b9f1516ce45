import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { dateOf } from "../../../rules/calendar/dates.ts";
import { formatDay, writeDate } from "../../../rules/calendar/day.ts";
import type { CalendarDefinition } from "../../../rules/calendar/definition.ts";
import { Refusal } from "../../../rules/core/refusal.ts";
import { planImport } from "../../../rules/files/importing.ts";
import { DatePicker } from "../../calendar/DatePicker.tsx";
import { CalendarEditor } from "../../calendar/editor/CalendarEditor.tsx";
import { type CalendarWork, notesIn, readWork } from "../../calendar/editor/work.ts";
import { attempt } from "../../components/drafts.ts";
import type { CampaignError } from "../client/index.ts";
import { useCampaign } from "../kit/index.ts";
import { useRequest } from "../kit/request.ts";
import { draftPrefix, readStored, store } from "../kit/storage.ts";

interface Unsaved extends CalendarWork {
  readonly was: CalendarDefinition;
}

/** The calendar editor, on the campaign's own calendar. Unsaved work is kept, as a form's is. */
export function CalendarForm({ onDone }: { onDone(): void }): JSX.Element {
  const { campaign, view, notify } = useCampaign();
  const name = `${draftPrefix(campaign.access.id, view.link.id)}calendar`;
  const [opened] = useState(
    () => readStored<Unsaved>(name) ?? { calendar: view.calendar, was: view.calendar },
  );
  const [was, setWas] = useState(opened.was);
  const [work, setWork] = useState<CalendarWork>(opened);
  const [today, setToday] = useState("");
  const { run, busy, error } = useRequest();
  const id = useId();
  const read = readWork(work);
  const calendar = read instanceof Refusal ? undefined : read;
  const edited = calendar?.definition;
  const reads =
    calendar &&
    attempt(() => formatDay(calendar, work.file ? calendar.start : view.today.dayNumber));
  const conflict = error?.kind === "conflict";

  const edit = (next: CalendarWork): void => {
    setWork(next);
    store(name, { ...next, was });
  };
  const finish = (): void => {
    store(name, undefined);
    onDone();
  };
  const save = async (): Promise<void> => {
    const command = {
      type: "calendar.set",
      calendar: edited,
      today: today || (work.file && calendar && writeDate(dateOf(calendar, calendar.start))),
      was: { calendar: was },
    } as const;
    const notes = planImport({ notes: notesIn(work).notes }, view).commands;
    const receipt = await campaign.send([command, ...notes]).catch((refusal: CampaignError) => {
      if (refusal.kind === "conflict") setWas((campaign.snapshot.view ?? view).calendar);
      throw refusal;
    });
    notify(receipt);
    finish();
  };
  return (
    <div class="command">
      <CalendarEditor forCampaign initial={opened} today={view.today.dayNumber} onChange={edit} />
      {calendar && typeof reads === "string" && (
        <div class="field">
          <label for={id}>Today’s date</label>
          <DatePicker
            {...{ id, calendar }}
            today={view.today.dayNumber}
            value={today}
            onChange={setToday}
          />
          <small>
            Notes and the clock keep their places in the count of days, so today will read {reads}{" "}
            unless you set it here.
          </small>
        </div>
      )}
      {error && (
        <p class="notice error" role="alert">
          {conflict ? "Someone changed the calendar while you were editing it." : error.message}
        </p>
      )}
      <div class="row verdict-row">
        <button type="button" class="primary" disabled={busy || !edited} onClick={() => run(save)}>
          {conflict ? "Save mine instead" : "Save the calendar"}
        </button>
        <button type="button" class="quiet" onClick={finish}>
          Discard my changes
        </button>
      </div>
    </div>
  );
}
