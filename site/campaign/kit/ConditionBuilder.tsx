import "./conditions.css";
import type { JSX } from "preact";
import { withAnchors } from "../../../rules/calendar/anchors.ts";
import type { Calendar } from "../../../rules/calendar/calendar.ts";
import {
  type Condition,
  conditionLimits,
  measures,
  namedMeasures,
  partsOf,
  termsOf,
} from "../../../rules/calendar/condition.ts";
import { measureWords } from "../../../rules/calendar/condition-words.ts";
import { describeDay } from "../../../rules/calendar/day.ts";
import { reckoningOf } from "../../../rules/calendar/easter.ts";
import { sunEventName } from "../../../rules/calendar/hemisphere.ts";
import { checkRepeat, nextOccurrence } from "../../../rules/calendar/occurrences.ts";
import { type ConditionalRepeat, formatRepeat } from "../../../rules/calendar/repeat.ts";
import { noteFields, readDay, type View } from "../../../rules/campaign/engine.ts";
import { type Option, readField } from "../../../rules/core/field.ts";
import { Refusal } from "../../../rules/core/refusal.ts";
import { capitalised } from "../../../rules/core/words.ts";
import { Select } from "../../components/choices.tsx";
import { attempt } from "../../components/drafts.ts";
import { TermSettings } from "./ConditionSettings.tsx";
import { newChance } from "./conditions.ts";
import { useCampaign } from "./context.ts";

type Kind = Condition["kind"];

const NEXT_DATES = 4;

function kindsIn(calendar: Calendar, current: Kind, mayNest: boolean): Option<string>[] {
  const { moons, cycles, seasons } = calendar.definition;
  const labels: Partial<Record<Kind, string>> = {
    all: "All of these",
    any: "Any of these",
    not: "Not this",
    after: "Days before or after",
    ...Object.fromEntries(
      [...namedMeasures, ...measures].map((kind) => [kind, capitalised(measureWords[kind])]),
    ),
    moon: "A phase of a moon",
    cycle: "A name in a cycle",
    sun: "A solstice or equinox",
    easter: "Easter Sunday",
    chance: "A chance",
    note: "Another note",
  };
  const lacking = [
    !mayNest && ["all", "any", "not", "after"],
    !seasons?.length && ["season", "dayOfSeason"],
    !moons?.length && "moon",
    !cycles?.length && "cycle",
    !reckoningOf(calendar) && "easter",
    // It differs from the day's number only in rare calendars, so it would mostly puzzle.
    "dayOfMonth",
  ].flat();
  return Object.entries(labels)
    .filter(([kind]) => kind === current || !lacking.includes(kind))
    .map(([value, label]) => ({ value, label }));
}

/** A term of another kind. One that holds others takes in what was there, so that it is not lost. */
function turnedInto(kind: Kind, old: Condition, { today, south }: View): Condition {
  switch (kind) {
    case "all":
    case "any":
      return { kind, of: old.kind === "all" || old.kind === "any" ? old.of : [old] };
    case "not":
      return { kind, of: old };
    case "after":
      return { kind, days: 1, of: old };
    case "moon":
      return { kind, moon: 1, is: ["full"] };
    case "cycle":
      return { kind, cycle: 1, is: [1] };
    case "sun":
      return { kind, is: sunEventName("summer solstice", south) };
    case "easter":
      return { kind };
    case "chance":
      return newChance();
    case "note":
      return { kind, note: "" };
    case "year":
    case "daysInYear":
    case "dayNumber":
      return { kind, is: [today[kind]] };
    default:
      return { kind, is: [1] };
  }
}

interface TermProps {
  readonly term: Condition;
  /** Its place among the conditions, such as `2.1`, by which its controls are told apart. */
  readonly path: readonly number[];
  onChange(term: Condition): void;
  onRemove?(): void;
}

function Term({ term, path, onChange, onRemove }: TermProps): JSX.Element {
  const { calendar, view } = useCampaign();
  const name = `Condition ${path.join(".")}`.trim();
  const parts = partsOf(term);
  const isList = term.kind === "all" || term.kind === "any";
  const setParts = (of: Condition[]): void =>
    onChange({ ...term, of: isList ? of : of[0] } as Condition);
  return (
    <fieldset class="term" aria-label={name}>
      <div class="term-kind">
        <Select
          aria-label={`${name} is about`}
          options={kindsIn(calendar, term.kind, path.length + 1 < conditionLimits.depth)}
          value={term.kind}
          onChange={(kind) => onChange(turnedInto(kind as Kind, term, view))}
        />
        {onRemove && (
          <button type="button" class="quiet" aria-label={`Remove ${name}`} onClick={onRemove}>
            Remove
          </button>
        )}
      </div>
      <TermSettings key={term.kind} term={term} onChange={onChange} />
      {parts.map((part, at) => (
        <Term
          key={at}
          term={part}
          path={[...path, at + 1]}
          onChange={(changed) => setParts(parts.with(at, changed))}
          onRemove={parts.length > 1 ? () => setParts(parts.toSpliced(at, 1)) : undefined}
        />
      ))}
      {isList && (
        <button
          type="button"
          class="quiet"
          onClick={() => setParts([...parts, { kind: "day", is: [1] }])}
        >
          Add a condition{path.length > 0 && ` to ${path.join(".")}`}
        </button>
      )}
    </fieldset>
  );
}

/** The repeat in words and its next days, or what is wrong with it. */
function foresee(calendar: Calendar, view: View, draft: ConditionalRepeat, date: string): string[] {
  if (termsOf(draft.when).some((term) => term.kind === "note" && !term.note))
    return ["Choose the note that it follows."];
  const repeat = withAnchors(readField(noteFields.repeat, draft) ?? draft, (id) => {
    const note = view.notes.find((each) => each.id === id);
    return note && { ...note, averted: note.status === "averted" };
  });
  const first = readDay(calendar, view.clock.time, date, "");
  checkRepeat(calendar, first, repeat);
  const days: string[] = [];
  for (let from = view.today.dayNumber; days.length < NEXT_DATES; from++) {
    const day = nextOccurrence(calendar, first, repeat, from);
    if (day === undefined) break;
    const { weekday, text } = describeDay(calendar, day);
    days.push(`${weekday ?? ""} ${text}`.trim());
    from = day;
  }
  const next = days.length > 0 ? `Next: ${days.join("; ")}.` : "No day to come is found for it.";
  return [`${formatRepeat(calendar, repeat, view.south)}.`, next];
}

interface BuilderProps {
  readonly repeat: ConditionalRepeat;
  /** The note's own date, as it is typed. */
  readonly date: string;
  onChange(repeat: ConditionalRepeat): void;
}

export function ConditionBuilder({ repeat, date, onChange }: BuilderProps): JSX.Element {
  const { calendar, view } = useCampaign();
  const foreseen = attempt(() => foresee(calendar, view, repeat, date));
  const [words, next] = foreseen instanceof Refusal ? [foreseen.reason] : foreseen;
  return (
    <>
      <Term
        term={repeat.when}
        path={[]}
        onChange={(when) => onChange({ kind: "when", when, until: repeat.until })}
      />
      <p class="next-days" role="status">
        <b>{words}</b> {next}
      </p>
    </>
  );
}
