import "./calendar.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../kit/Dialog.tsx";
import { ExportButton, ImportButton, SystemSections, useCampaign } from "../kit/index.ts";
import { Lazy } from "../kit/Lazy.tsx";
import { CalendarBrowser } from "./CalendarBrowser.tsx";
import { Factions } from "./Factions.tsx";

function EditCalendar(): JSX.Element {
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  return (
    <>
      <button type="button" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        Edit the calendar
      </button>
      {open && (
        <Dialog wide title="Edit the calendar" onClose={close}>
          <Lazy load={() => import("./CalendarForm.tsx")}>
            {({ CalendarForm }) => <CalendarForm onDone={close} />}
          </Lazy>
        </Dialog>
      )}
    </>
  );
}

export default function Calendar(): JSX.Element {
  const { may } = useCampaign();
  return (
    <>
      <CalendarBrowser />
      <Factions />
      <SystemSections tab="calendar" />
      <div class="papers row">
        {may("calendar.set") && (
          <div class="row">
            <EditCalendar />
            <ImportButton wanted={["calendar"]} confirm="Replace the calendar">
              A calendar from a file
            </ImportButton>
            <ImportButton wanted={["notes"]}>Notes from a file</ImportButton>
            <ExportButton table="notes" />
          </div>
        )}
      </div>
    </>
  );
}
