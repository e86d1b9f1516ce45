import "./calendar.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../kit/Dialog.tsx";
import { Bring, Take, useSeat } from "../kit/index.ts";
import { Lazy } from "../kit/Lazy.tsx";
import { Almanac } from "./Almanac.tsx";
import { Factions } from "./Factions.tsx";
import { Portents, Rumours } from "./Omens.tsx";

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
          <Lazy load={() => import("./Reform.tsx")}>
            {({ Reform }) => <Reform onDone={close} />}
          </Lazy>
        </Dialog>
      )}
    </>
  );
}

export default function Calendar(): JSX.Element {
  const { view, may } = useSeat();
  return (
    <>
      <Almanac />
      <Factions />
      {view.systems.includes("calendar") && (
        <div class="columns">
          <Rumours />
          <Portents />
        </div>
      )}
      <div class="papers row">
        {may("calendar.set") && (
          <div class="row">
            <EditCalendar />
            <Bring wanted={["calendar"]} confirm="Replace the calendar">
              A calendar from a file
            </Bring>
            <Bring wanted={["notes"]}>Notes from a file</Bring>
            <Take table="notes" />
          </div>
        )}
      </div>
    </>
  );
}
