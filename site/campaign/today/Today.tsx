import "./today.css";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { comingUp } from "../calendar/agenda.ts";
import { NoteList } from "../calendar/NoteList.tsx";
import { noteForm } from "../calendar/note-forms.ts";
import { Ask, Empty, Section, useSeat } from "../kit/index.ts";
import { Chronicle } from "./Chronicle.tsx";
import { Company } from "./Company.tsx";
import { Dateline } from "./Dateline.tsx";

const MOST_COMING = 4;

function Coming(): JSX.Element {
  const { view, calendar } = useSeat();
  const today = view.today.dayNumber;
  const coming = useMemo(
    () => comingUp(calendar, view.notes, today, MOST_COMING),
    [calendar, view.notes, today],
  );
  return (
    <Section title="Coming up" actions={<Ask form={noteForm(view)} />}>
      {coming.length === 0 && <Empty>Nothing is on the calendar ahead.</Empty>}
      <NoteList occasions={coming} dated />
    </Section>
  );
}

export default function Today(): JSX.Element {
  return (
    <>
      <Dateline />
      <div class="columns">
        <div>
          <Company />
          <Coming />
        </div>
        <Chronicle />
      </div>
    </>
  );
}
