import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { describeDay } from "../../../rules/calendar/day.ts";
import type { ListName } from "../../../rules/campaign/engine.ts";
import { capitalised } from "../../../rules/core/words.ts";
import type { JournalKind, JournalQuery } from "../../../rules/sharing/protocol.ts";
import { Select, Switch } from "../../components/choices.tsx";
import { TakeAway } from "../../systems/journal/TakeAway.tsx";
import { noteForm } from "../calendar/note-forms.ts";
import { useAddressPart } from "../kit/address.ts";
import { FormButton, nameOf, optionsOf, rowOf, Section, useCampaign } from "../kit/index.ts";
import { isList, listHolding } from "../kit/names.ts";
import { Folded } from "./Folded.tsx";
import { Sessions } from "./Sessions.tsx";
import { Timeline } from "./Timeline.tsx";

const SUBJECTS: readonly ListName[] = ["characters", "factions", "places", "tomes"];
const KINDS: Readonly<Record<JournalKind | "", string>> = {
  "": "Every kind",
  notes: "Notes",
  time: "Time and the calendar",
  study: "Reading and work",
  travel: "Travel",
  dice: "Dice and rumours",
  other: "All else",
};

interface Choice extends Pick<JournalQuery, "about" | "kind" | "order" | "bookkeeping"> {
  readonly byDate?: boolean;
  /** The one day to show. */
  readonly day?: number;
  /** The line or the session that a link led to. */
  readonly marked?: string;
}

function AboutPicker(props: { value: string; onChange(id: string): void }): JSX.Element {
  const { view } = useCampaign();
  const linked = listHolding(view, props.value);
  const lists = [...new Set([...SUBJECTS, ...(linked ? [linked] : [])])];
  return (
    <select
      aria-label="About"
      value={props.value}
      onChange={(event) => props.onChange(event.currentTarget.value)}
    >
      <option value="">Everyone</option>
      {lists
        .filter((list) => isList(view, list) && view[list].length > 0)
        .map((list) => (
          <optgroup key={list} label={capitalised(list)}>
            {optionsOf(view, list).map(({ value, label }) => (
              <option key={value} value={value}>
                {label}
              </option>
            ))}
          </optgroup>
        ))}
    </select>
  );
}

function Days({ filter, day, marked }: Choice & { filter: JournalQuery }): JSX.Element {
  const { calendar } = useCampaign();
  const dateOf = (dayNumber: number): string => describeDay(calendar, dayNumber).date;
  const empty =
    filter.about || filter.kind
      ? "Nothing of the kind is written."
      : "Nothing is written yet. Notes, and all that happens, will be told here.";
  if (day !== undefined) {
    const query = { ...filter, order: "oldest", from: dateOf(day), to: dateOf(day) } as const;
    return <Timeline {...{ query, marked }} empty="Nothing is written of this day." />;
  }
  if (filter.order === "oldest") return <Timeline query={filter} empty={empty} />;
  return (
    <>
      <Folded label="After today">
        <Timeline
          query={{ ...filter, order: "oldest", from: "tomorrow" }}
          empty="Nothing is written ahead."
        />
      </Folded>
      <Timeline query={{ ...filter, to: "today" }} empty={empty} />
    </>
  );
}

/** `#…/journal/<id>` opens a session or a row's history, and `<day>:<line>` one line of a day. */
export default function Journal(): JSX.Element {
  const { view } = useCampaign();
  const [choice, setChoice] = useState<Choice>({});
  useAddressPart("journal", (part) => {
    const [, day, marked] = /^(-?\d{1,11}):(.*)$/.exec(part) ?? [];
    if (day) setChoice({ byDate: true, day: Number(day), marked, bookkeeping: true });
    else
      setChoice(rowOf(view, "sessions", part) ? { marked: part } : { byDate: true, about: part });
  });
  const choose = (more: Choice): void => setChoice({ ...choice, marked: undefined, ...more });
  const { kind, order, bookkeeping = false, day } = choice;
  const list = listHolding(view, choice.about);
  const about = list && choice.about;
  const filter = { about, kind, order, bookkeeping };
  const hasSessions = view.sessions.length > 0;
  const byDate = !hasSessions || !!choice.byDate;
  return (
    <div class="journal">
      <Section
        title={list ? `The story of ${nameOf(view, list, about)}` : "Journal"}
        actions={<FormButton form={noteForm(view)} />}
      >
        <div class="row journal-tools">
          {hasSessions && (
            <Switch
              options={{ "By session": false, "By date": true }}
              value={byDate}
              onChange={(byDate) => choose({ byDate, day: undefined })}
            />
          )}
          <AboutPicker value={about ?? ""} onChange={(id) => choose({ about: id || undefined })} />
          <Select
            aria-label="Kind"
            options={Object.entries(KINDS).map(([value, label]) => ({ value, label }))}
            value={kind ?? ""}
            onChange={(value) => choose({ kind: (value || undefined) as JournalKind })}
          />
          <label class="tick">
            <input
              type="checkbox"
              checked={order === "oldest"}
              onChange={(event) =>
                choose({
                  order: event.currentTarget.checked ? "oldest" : undefined,
                  day: undefined,
                })
              }
            />
            From the beginning
          </label>
          <label class="tick">
            <input
              type="checkbox"
              checked={bookkeeping}
              onChange={(event) => choose({ bookkeeping: event.currentTarget.checked })}
            />
            Bookkeeping
          </label>
        </div>
        {day !== undefined && (
          <button type="button" onClick={() => choose({ day: undefined, bookkeeping: false })}>
            Show every day
          </button>
        )}
        {byDate ? (
          <Days {...choice} filter={filter} />
        ) : (
          <Sessions filter={filter} marked={choice.marked} />
        )}
      </Section>
      <TakeAway />
    </div>
  );
}
