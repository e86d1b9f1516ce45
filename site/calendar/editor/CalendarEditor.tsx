import "./editor.css";
import type { ComponentChildren, JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { calendarOf } from "../../../rules/calendar/calendar.ts";
import type { MonthOfYear } from "../../../rules/calendar/grid.ts";
import type { Fields } from "../../../rules/core/field.ts";
import type { Given } from "../../../rules/core/inputs.ts";
import { Refusal } from "../../../rules/core/refusal.ts";
import { Switch } from "../../components/choices.tsx";
import { FieldsControl } from "../../components/FieldsControl.tsx";
import { controls, OrderedRows } from "./controls.tsx";
import { hasSeasonsByLength, listIn, sectionsFor } from "./fields.ts";
import { followMonths, newItem, withSeasonKind } from "./form.ts";
import { Preview } from "./Preview.tsx";
import { Sources } from "./Sources.tsx";
import { type CalendarWork, draftIn, readWork } from "./work.ts";

export interface CalendarEditorProps {
  readonly initial: CalendarWork;
  /** The day number that play has reached. It stands in for the start, until a file gives one. */
  readonly today?: number;
  /** A file's notes go on to a campaign, so its preview asks whether players may see them. */
  readonly forCampaign?: boolean;
  /** Called after each edit, even one that leaves a mistake. */
  onChange(work: CalendarWork): void;
  /** Drawn under the preview. */
  readonly children?: ComponentChildren;
}

const UNDO_STEPS = 200;
const SEASON_KINDS = { "By date": false, "By length": true };

/** Every setting of a calendar, beside a preview that follows each edit. */
export function CalendarEditor(props: CalendarEditorProps): JSX.Element {
  const { initial, forCampaign, onChange, children } = props;
  const [history, setHistory] = useState([initial]);
  const [turned, setTurned] = useState<MonthOfYear>();
  const work = history.at(-1) as CalendarWork;
  const [draft, read] = useMemo(() => [draftIn(work), readWork(work)] as const, [work]);
  const refusal = read instanceof Refusal ? read : undefined;
  const calendar = calendarOf(work.calendar);
  const today = work.file ? undefined : props.today;

  const showsStart = today === undefined || !!refusal?.field.startsWith("start");

  const show = (steps: CalendarWork[]): void => {
    const latest = steps.at(-1) as CalendarWork;
    const now = readWork(latest);
    const settled = now instanceof Refusal ? latest : { ...latest, calendar: now.definition };
    setHistory(steps.with(-1, settled));
    if (JSON.stringify(draftIn(latest).start) !== JSON.stringify(draft.start)) setTurned(undefined);
    onChange(settled);
  };
  const replace = (next: CalendarWork): void => show([...history.slice(-UNDO_STEPS), next]);
  const edit = (next: Given): void => replace({ ...work, draft: followMonths(draft, next) });

  const form = (all: Fields): JSX.Element => {
    const entries = Object.entries(all);
    const list = entries.find(([, { control }]) => control.kind === "list");
    const fields = Object.fromEntries(
      entries.filter((entry) => entry !== list && (entry[0] !== "start" || showsStart)),
    );
    return (
      <div class="stack">
        {list && (
          <OrderedRows
            field={list[1]}
            path={list[0]}
            value={draft[list[0]]}
            added={newItem(list[0], draft)}
            refusal={refusal}
            onChange={(items) => edit({ ...draft, [list[0]]: items })}
          />
        )}
        <FieldsControl {...{ fields, refusal, controls }} value={draft} onChange={edit} />
      </div>
    );
  };
  const byLength = hasSeasonsByLength(draft);
  const setSeasonKind = (wanted: boolean): void => {
    const days = calendar.lengths.year / calendar.lengths.day;
    if (wanted !== byLength) edit(withSeasonKind(draft, wanted, days));
  };
  const { "": basics = {}, ...sections } = sectionsFor(draft);
  const [faulty] =
    Object.entries(sections).find(([, fields]) => `${refusal?.field.split(".")[0]}` in fields) ??
    [];

  return (
    <div class="calendar-editor">
      <div class="editor-form">
        <Sources {...{ work, forCampaign }} valid={!refusal} onLoad={replace}>
          <button
            type="button"
            disabled={history.length < 2}
            onClick={() => show(history.slice(0, -1))}
          >
            Undo
          </button>
        </Sources>
        {form(basics)}
        {Object.entries(sections).map(([title, fields]) => {
          const listed = calendar.definition[Object.keys(fields)[0] as "months"];
          return (
            <details key={title}>
              <summary>
                {title}{" "}
                {title === faulty ? (
                  <small class="error">(a mistake to mend)</small>
                ) : (
                  <small>{listed?.length}</small>
                )}
              </summary>
              {"seasons" in fields && listIn(draft, "seasons").length > 0 && (
                <Switch options={SEASON_KINDS} value={byLength} onChange={setSeasonKind} />
              )}
              {form(fields)}
            </details>
          );
        })}
      </div>
      <section class="editor-preview stack" aria-label="Preview">
        <p class="notice error" role="status" hidden={!refusal}>
          {refusal &&
            `${faulty ?? "This calendar"}: ${refusal.reason} ${refusal.fix} The preview shows the last version that worked.`}
        </p>
        <Preview
          {...{ work, turned, forCampaign }}
          today={today ?? calendar.start}
          onTurn={setTurned}
        />
        {children}
      </section>
    </div>
  );
}
