import "./today.css";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { NoteView } from "../../../rules/campaign/engine.ts";
import { comingUp } from "../calendar/agenda.ts";
import { NoteList } from "../calendar/NoteList.tsx";
import { noteForm } from "../calendar/note-forms.ts";
import { Empty, FormButton, Section, SystemSections, useCampaign } from "../kit/index.ts";
import { Activities } from "./Activities.tsx";
import { Chronicle } from "./Chronicle.tsx";
import { Dateline } from "./Dateline.tsx";
import { DiceTray } from "./DiceTray.tsx";

const MOST_COMING = 4;

/** The clock stands at it, and the GM can still avert or postpone it. */
function isDue({ stops, status, day, repeat }: NoteView, today: number): boolean {
  return !!stops && status === "planned" && !repeat && day === today;
}

function Stopped(): JSX.Element | null {
  const { notes, today } = useCampaign().view;
  const due = notes
    .filter((note) => isDue(note, today.dayNumber))
    .map((note) => ({ note, day: note.day }));
  return due.length > 0 ? (
    <Section title="About to happen">
      <NoteList occurrences={due} />
    </Section>
  ) : null;
}

function Coming(): JSX.Element {
  const { view, calendar } = useCampaign();
  const today = view.today.dayNumber;
  const coming = useMemo(
    () =>
      comingUp(
        calendar,
        view.notes.filter((note) => !isDue(note, today)),
        today,
        MOST_COMING,
      ),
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
      <SystemSections place="today" />
      <Stopped />
      <div class="columns">
        <div>
          <Activities />
          <Coming />
          <DiceTray />
        </div>
        <Chronicle />
      </div>
    </>
  );
}
