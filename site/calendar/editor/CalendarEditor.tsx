import "./editor.css";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import {
  type Calendar,
  type CalendarChoice,
  calendarOf,
  readDefinition,
} from "../../../rules/calendar/calendar.ts";
import type { CalendarDefinition } from "../../../rules/calendar/definition.ts";
import type { MonthOfYear } from "../../../rules/calendar/grid.ts";
import { Refusal } from "../../../rules/core/refusal.ts";
import { secondsIn } from "../../../rules/time/units.ts";
import { attempt } from "../../components/drafts.ts";
import { followMonths, withSeasonKind } from "./edits.ts";
import { Preview, shownMonth } from "./Preview.tsx";
import { type Opened, Printing } from "./Printing.tsx";
import { type Editing, faultIn, SettingsForm } from "./SettingsForm.tsx";
import { Sources } from "./Sources.tsx";
import { basics, type Draft, periodic, type Section, sections } from "./settings.ts";

export interface CalendarEditorProps {
  readonly initial: CalendarChoice;
  /** The day number that play has reached, which then stands in for the start. */
  readonly today?: number;
  /** Called after each edit: with the definition, or with undefined while it has a fault. */
  onChange(definition: CalendarDefinition | undefined): void;
  /** Drawn under the preview. */
  readonly children?: ComponentChildren;
}

interface Step extends Editing {
  readonly opened?: Opened;
}

const UNDO_STEPS = 200;

function edited(draft: Draft, last: Calendar): Editing {
  const read = attempt(() => readDefinition(draft));
  const editing = { draft: draft as CalendarDefinition, calendar: last };
  return read instanceof Refusal
    ? { ...editing, refusal: read }
    : { ...editing, calendar: calendarOf(read) };
}

function countIn({ settings: [first] }: Section, draft: Draft): number | undefined {
  const part = draft[first?.key ?? ""] as Draft | undefined;
  return ((part?.names ?? part) as unknown[] | undefined)?.length;
}

function SeasonKind({
  editing,
  onChange,
}: {
  editing: Editing;
  onChange(draft: Draft): void;
}): JSX.Element | null {
  const { draft, calendar } = editing;
  if (!draft.seasons?.length) return null;
  const byLength = draft.seasons.some(periodic);
  const choose = (chosen: boolean): void => {
    if (chosen !== byLength)
      onChange(withSeasonKind(draft, chosen, calendar.lengths.year / secondsIn.day));
  };
  return (
    <div class="switch">
      <button type="button" aria-pressed={!byLength} onClick={() => choose(false)}>
        By date
      </button>
      <button type="button" aria-pressed={byLength} onClick={() => choose(true)}>
        By length
      </button>
    </div>
  );
}

/** Every setting of a calendar, beside a preview that follows each edit. */
export function CalendarEditor({
  initial,
  today,
  onChange,
  children,
}: CalendarEditorProps): JSX.Element {
  const [history, setHistory] = useState<readonly Step[]>(() => {
    const calendar = calendarOf(initial);
    return [{ draft: calendar.definition, calendar }];
  });
  const [turned, setTurned] = useState<MonthOfYear>();
  const editing = history.at(-1) as Step;
  const { draft, calendar, refusal } = editing;
  const home = today ?? calendar.start;
  const shown = shownMonth(calendar, home, turned);

  const show = (steps: readonly Step[]): void => {
    const latest = steps.at(-1) as Step;
    setHistory(steps);
    if (JSON.stringify(latest.draft.start) !== JSON.stringify(draft.start)) setTurned(undefined);
    onChange(latest.refusal ? undefined : latest.calendar.definition);
  };
  const replace = (next: Draft, opened = editing.opened): void =>
    show([...history.slice(-UNDO_STEPS), { ...edited(next, calendar), opened }]);
  const form = {
    editing,
    path: "",
    value: draft,
    onChange: (next: unknown) => replace(followMonths(draft, next as Draft)),
  };
  const faulty = ({ settings }: Section): boolean =>
    settings.some(({ key }) => faultIn(editing, key));

  return (
    <div class="calendar-editor">
      <div class="editor-form">
        <Sources editing={editing} onLoad={(opened) => replace(opened.calendar, opened)}>
          <button
            type="button"
            disabled={history.length < 2}
            onClick={() => show(history.slice(0, -1))}
          >
            Undo
          </button>
        </Sources>
        <SettingsForm
          {...form}
          setting={basics.filter(({ key }) => key !== "start" || today === undefined)}
        />
        {sections.map((section) => (
          <details key={section.title}>
            <summary>
              {section.title}{" "}
              {faulty(section) ? (
                <small class="error">(a mistake to mend)</small>
              ) : (
                <small>{countIn(section, draft)}</small>
              )}
            </summary>
            {section.title === "Seasons" && <SeasonKind editing={editing} onChange={replace} />}
            <SettingsForm {...form} setting={section.settings} />
          </details>
        ))}
      </div>
      <section class="editor-preview stack" aria-label="Preview">
        <p class="notice error" role="status" hidden={!refusal}>
          {refusal &&
            `${sections.find(faulty)?.title ?? "This calendar"}: ${refusal.reason} ${refusal.fix} The preview shows the last version that worked.`}
        </p>
        <Preview calendar={calendar} today={home} shown={shown} onTurn={setTurned} />
        <Printing calendar={calendar} year={shown.year} opened={editing.opened} />
        {children}
      </section>
    </div>
  );
}
