import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { calendarOf } from "../../../rules/calendar/calendar.ts";
import { dateOf } from "../../../rules/calendar/dates.ts";
import { formatDay, writeDate } from "../../../rules/calendar/day.ts";
import type { CalendarDefinition } from "../../../rules/calendar/definition.ts";
import { dateMap, same } from "../../../rules/campaign/engine.ts";
import { Refusal } from "../../../rules/core/refusal.ts";
import { planImport, withTime } from "../../../rules/files/importing.ts";
import { DatePicker } from "../../calendar/DatePicker.tsx";
import { CalendarEditor } from "../../calendar/editor/CalendarEditor.tsx";
import { type CalendarWork, notesIn, readWork } from "../../calendar/editor/work.ts";
import { Failure } from "../../components/Failure.tsx";
import { PlacesLeft } from "../../files/PlacesLeft.tsx";
import { Tick } from "../../files/Tick.tsx";
import { PreviewLines } from "../kit/form-notices.tsx";
import { useCampaign } from "../kit/index.ts";
import { usePreview } from "../kit/preview.ts";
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

  const [work, setWork] = useState<CalendarWork>(opened);
  const [today, setToday] = useState("");
  const [setDate, chooseDate] = useState<boolean>();
  const { run, busy, error } = useRequest();
  const id = useId();
  const read = readWork(work);
  const calendar = read instanceof Refusal ? undefined : read;
  const conflict = !same(opened.was, view.calendar);
  const dates = dateMap(calendarOf(view.calendar), calendar ?? calendarOf(work.calendar));
  const keptToday = dates.day(view.today.dayNumber);
  const fileToday = calendar && work.file && writeDate(dateOf(calendar, calendar.start));
  const file = { calendar: calendar?.definition, today: fileToday };
  const { setsDate } = planImport(file, view, { setDate });
  const rest = planImport({ notes: notesIn(work).notes, places: work.file?.places }, view);
  const commands = calendar && [
    {
      type: "calendar.set",
      calendar: calendar.definition,
      today: today || (setsDate && fileToday ? withTime(calendar, fileToday) : undefined),
      was: { calendar: view.calendar },
    },
    ...rest.commands,
  ];
  const previewed = usePreview(commands, busy);
  const expect = previewed.stale ? undefined : previewed.preview?.expect;

  const edit = (next: CalendarWork): void => {
    setWork(next);
    store(name, { ...next, was: opened.was });
  };
  const finish = (): void => {
    store(name, undefined);
    onDone();
  };
  const save = async (): Promise<void> => {
    if (commands) notify(await campaign.send(commands, { expect }));
    finish();
  };
  return (
    <div class="command">
      <CalendarEditor forCampaign initial={opened} today={keptToday} onChange={edit} />
      {calendar && (
        <div class="field">
          <label for={id}>Today’s date</label>
          <DatePicker
            {...{ id, calendar }}
            today={setsDate ? calendar.start : keptToday}
            value={today}
            onChange={setToday}
          />
          <small>
            Left blank,{" "}
            {setsDate
              ? `it is ${formatDay(calendar, calendar.start)}`
              : "it keeps its written date"}
            .
          </small>
          {setsDate !== undefined && !today && (
            <Tick checked={setsDate} onChange={chooseDate}>
              Set the date, which is {view.today.text}, to {formatDay(calendar, calendar.start)}
            </Tick>
          )}
        </div>
      )}
      <PlacesLeft count={rest.placesLeft} />
      <PreviewLines {...previewed} />
      {conflict && (
        <p class="notice" role="alert">
          Someone changed the calendar while you were editing it.
        </p>
      )}
      <Failure error={error ?? previewed.error} />
      <div class="row verdict-row">
        <button type="button" class="primary" disabled={busy || !expect} onClick={() => run(save)}>
          {conflict ? "Save mine instead" : "Save the calendar"}
        </button>
        <button type="button" class="quiet" onClick={finish}>
          Discard my changes
        </button>
      </div>
    </div>
  );
}
