import "./today.css";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { comingUp } from "../calendar/agenda.ts";
import { NoteList } from "../calendar/NoteList.tsx";
import { noteForm } from "../calendar/note-forms.ts";
import { Empty, FormButton, Section, useCampaign } from "../kit/index.ts";
import { Activities } from "./Activities.tsx";
import { Chronicle } from "./Chronicle.tsx";
import { Dateline } from "./Dateline.tsx";

const MOST_COMING = 4;

function Coming(): JSX.Element {
  const { view, calendar } = useCampaign();
  const today = view.today.dayNumber;
  const coming = useMemo(
    () => comingUp(calendar, view.notes, today, MOST_COMING),
    [calendar, view.notes, today],
  );
  return (
    <Section title="Coming up" actions={<FormButton form={noteForm(view)} />}>
      {coming.length === 0 && <Empty>Nothing is on the calendar ahead.</Empty>}
      <NoteList occurrences={coming} dated />
    </Section>
  );
}

export default function Today(): JSX.Element {
  return (
    <>
      <Dateline />
      <div class="columns">
        <div>
          <Activities />
          <Coming />
        </div>
        <Chronicle />
      </div>
    </>
  );
}
