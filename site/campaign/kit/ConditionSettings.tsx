import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Condition, Measure, NumberTest } from "../../../rules/calendar/condition.ts";
import { namesFor } from "../../../rules/calendar/condition-words.ts";
import { describeDay, formatDay } from "../../../rules/calendar/day.ts";
import { hemisphere, sunEventName } from "../../../rules/calendar/hemisphere.ts";
import { phaseNames } from "../../../rules/calendar/moons.ts";
import { formatRepeat } from "../../../rules/calendar/repeat.ts";
import { sunEvents } from "../../../rules/calendar/sun.ts";
import { readDay, same } from "../../../rules/campaign/engine.ts";
import type { Option } from "../../../rules/core/field.ts";
import { readNumeral } from "../../../rules/core/numeral.ts";
import { numbered, Select } from "../../components/choices.tsx";
import { attempt } from "../../components/drafts.ts";
import { useCampaign } from "./context.ts";

interface BoxProps {
  readonly label: string;
  readonly value: unknown;
  readonly isList?: boolean;
  readonly isDate?: boolean;
  /** What cannot be read is passed on as text, for the repeat's field to refuse. */
  onChange(value: unknown): void;
}

function NumberBox({ label, value, isList, isDate, onChange }: BoxProps): JSX.Element {
  const { calendar, view } = useCampaign();
  const [typed, setTyped] = useState("");
  const readOne = (text: string): unknown => {
    const read = attempt(() =>
      isDate ? readDay(calendar, view.clock.time, text, "") : readNumeral(text, true),
    );
    return Number.isFinite(read) ? read : text;
  };
  const read = (text: string): unknown => {
    const items = (isList ? text.split(",") : [text]).filter((item) => item.trim()).map(readOne);
    return isList ? items : items[0];
  };
  const write = (each: unknown): unknown =>
    isDate && typeof each === "number" ? describeDay(calendar, each).date : each;
  return (
    <label>
      {label}
      <input
        type="text"
        value={same(read(typed), value) ? typed : [value].flat().map(write).join(", ")}
        onInput={({ currentTarget: { value: text } }) => {
          setTyped(text);
          onChange(read(text));
        }}
      />
    </label>
  );
}

interface TicksProps {
  readonly options: readonly Option[];
  readonly ticked: readonly unknown[];
  onChange(ticked: unknown[]): void;
}

function Ticks({ options, ticked, onChange }: TicksProps): JSX.Element {
  const toggled = (one: unknown): unknown[] =>
    options.flatMap(({ value }) => (ticked.includes(value) !== (value === one) ? value : []));
  return (
    <div class="ticks">
      {options.map(({ value, label }) => (
        <label key={value}>
          <input
            type="checkbox"
            checked={ticked.includes(value)}
            onChange={() => onChange(toggled(value))}
          />
          {label}
        </label>
      ))}
    </div>
  );
}

const optionsOf = (names: readonly string[]): Option[] =>
  names.map((name) => ({ value: name, label: name }));

interface Props<T = Condition> {
  readonly term: T;
  onChange(term: Condition): void;
}

const TESTS: Option<string>[] = [
  { value: "is", label: "is" },
  { value: "between", label: "is between" },
  { value: "every", label: "comes round every" },
];

/** An imported test may have parts of several sorts, and all of them are shown. */
function NumberSettings({ term, onChange }: Props<{ kind: Measure } & NumberTest>): JSX.Element {
  const { kind } = term;
  const has = { is: "is" in term, every: "every" in term, between: "min" in term || "max" in term };
  const isDate = kind === "dayNumber";
  const box = (name: keyof NumberTest, label: string): JSX.Element => (
    <NumberBox
      key={name}
      label={label}
      value={term[name]}
      isList={name === "is"}
      isDate={isDate && name !== "every"}
      onChange={(value) => onChange({ ...term, [name]: value })}
    />
  );
  const choose = (test: string): void => {
    const from = term.is?.[0] ?? term.min ?? term.offset ?? 1;
    if (test === "is") onChange({ kind, is: [from] });
    else onChange(test === "every" ? { kind, every: 2, offset: from } : { kind, min: from });
  };
  const test = has.is ? "is" : has.every ? "every" : "between";
  return (
    <>
      <Select aria-label="Test" options={TESTS} value={test} onChange={choose} />
      <div class="boxes">
        {has.is && box("is", `${isDate ? "Dates" : "Numbers"}, with commas between`)}
        {(has.between || test === "between") && [box("min", "From"), box("max", "To")]}
        {has.every && [box("every", "Every"), box("offset", "Counting from")]}
      </div>
    </>
  );
}

const SIDES = optionsOf(["before", "after"]);

/** People count days before as positive, so the sign is a choice of its own. */
function Distance({ term, onChange }: Props<Extract<Condition, { kind: "after" }>>): JSX.Element {
  const [wasBefore, setBefore] = useState(term.days < 0);
  const { days, upTo } = term;
  const isBefore = days < 0 || (!(days > 0 || (upTo ?? 0) > 0) && wasBefore);
  const negated = (value: unknown): unknown => (typeof value === "number" ? 0 - value : value);
  const [near, far] = !isBefore
    ? [days, upTo]
    : ("upTo" in term ? [upTo, days] : [days]).map(negated);
  const set = (before: boolean, from: unknown, to: unknown): void => {
    setBefore(before);
    const ends = to === undefined ? [from] : [from, to];
    const [first, last] = before ? ends.map(negated).reverse() : ends;
    onChange({
      kind: "after",
      of: term.of,
      days: first,
      ...(ends.length > 1 && { upTo: last }),
    } as Condition);
  };
  return (
    <div class="boxes">
      <NumberBox label="Days" value={near} onChange={(value) => set(isBefore, value, far)} />
      <NumberBox
        label="Up to, if any"
        value={far}
        onChange={(value) => set(isBefore, near, value)}
      />
      <Select
        aria-label="Before or after"
        options={SIDES}
        value={isBefore ? "before" : "after"}
        onChange={(side) => set(side === "before", near, far)}
      />
    </div>
  );
}

/** The controls of one term, without the terms that it holds. */
export function TermSettings({ term, onChange }: Props): JSX.Element | null {
  const { calendar, view } = useCampaign();
  const set =
    (name: string) =>
    (value: unknown): void =>
      onChange({ ...term, [name]: value });
  const which = (name: "moon" | "cycle", place: number): JSX.Element => (
    <Select
      aria-label={`Which ${name}`}
      options={numbered(calendar.definition[`${name}s`]?.map((each) => each.name) ?? [])}
      value={place}
      onChange={(typed) => set(name)(Number(typed))}
    />
  );
  switch (term.kind) {
    case "all":
    case "not":
    case "easter":
      return null;
    case "any":
      return "least" in term ? (
        <NumberBox label="At least" value={term.least} onChange={set("least")} />
      ) : null;
    case "after":
      return <Distance {...{ term, onChange }} />;
    case "month":
    case "weekday":
    case "season":
    case "cycle":
      return (
        <>
          {term.kind === "cycle" && which("cycle", term.cycle)}
          <Ticks
            options={numbered(namesFor(hemisphere(calendar, view.south), term))}
            ticked={term.is}
            onChange={set("is")}
          />
        </>
      );
    case "moon":
      return (
        <>
          {which("moon", term.moon)}
          <Ticks options={optionsOf(phaseNames)} ticked={term.is} onChange={set("is")} />
        </>
      );
    case "sun":
      return (
        <Select
          aria-label="Which one"
          options={sunEvents.map((value) => ({ value, label: sunEventName(value, view.south) }))}
          value={term.is}
          onChange={set("is")}
        />
      );
    case "chance":
      return (
        <NumberBox label="Per cent, each day" value={term.percent} onChange={set("percent")} />
      );
    case "note": {
      const options = view.notes
        .map(({ id, title, day, repeat, secret }) => ({
          value: id,
          label: `${title} (${secret ? "secret, " : ""}${repeat ? formatRepeat(calendar, repeat, view.south) : formatDay(calendar, day)})`,
        }))
        .sort((a, b) => a.label.localeCompare(b.label));
      if (!options.some(({ value }) => value === term.note))
        options.unshift({ value: term.note, label: "Choose…" });
      return (
        <Select
          aria-label="Which note"
          options={options}
          value={term.note}
          onChange={set("note")}
        />
      );
    }
    default:
      return <NumberSettings {...{ term, onChange }} />;
  }
}
