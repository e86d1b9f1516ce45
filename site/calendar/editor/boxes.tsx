import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Calendar } from "../../../rules/calendar/calendar.ts";
import { dateOf } from "../../../rules/calendar/dates.ts";
import { writeDate } from "../../../rules/calendar/day.ts";
import { readDate } from "../../../rules/calendar/reading.ts";
import { readNumeral } from "../../../rules/core/numeral.ts";
import { Refusal } from "../../../rules/core/refusal.ts";
import { attempt } from "../../components/drafts.ts";
import { DatePicker } from "../DatePicker.tsx";

export interface BoxProps {
  readonly marks: { readonly id: string; readonly placeholder?: string };
  readonly value: unknown;
  onChange(value: unknown): void;
}

/** Shows what was typed for as long as it stands for the value, so that `1.` keeps its point. */
function useTyped(
  { value, onChange }: BoxProps,
  text: string,
  read: (typed: string) => unknown,
): [string, (typed: string) => void] {
  const [last, setLast] = useState<{ typed: string; means?: string }>();
  const type = (typed: string): void => {
    const meant = typed.trim() === "" ? undefined : read(typed);
    setLast({ typed, means: JSON.stringify(meant) });
    onChange(meant);
  };
  return [last && last.means === JSON.stringify(value) ? last.typed : text, type];
}

/** What cannot be read is passed on as text, for the definition's own check to refuse. */
function numberOrText(read: () => number, typed: string): number | string {
  const number = attempt(read);
  return number instanceof Refusal || Number.isNaN(number) ? typed : number;
}

export function NumberBox(props: BoxProps): JSX.Element {
  const read = (typed: string): unknown => numberOrText(() => readNumeral(typed), typed);
  const [text, type] = useTyped(props, `${props.value ?? ""}`, read);
  return (
    <input
      {...props.marks}
      type="text"
      autocomplete="off"
      value={text}
      onInput={(event) => type(event.currentTarget.value)}
    />
  );
}

/** Names with commas or line breaks between them. */
export function NamesBox(props: BoxProps): JSX.Element {
  const names = (props.value ?? []) as readonly string[];
  // Names from a file may hold commas, and then only line breaks part them.
  const byLine = names.some((name) => name.includes(","));
  const shown = names.join(byLine ? "\n" : ", ");
  const [text, type] = useTyped(props, shown, (typed) =>
    typed
      .split(byLine ? "\n" : /[,\n]/)
      .map((name) => name.trim())
      .filter(Boolean),
  );
  return (
    <textarea
      {...props.marks}
      rows={2}
      placeholder="Separate the names with commas"
      value={text}
      onInput={(event) => type(event.currentTarget.value)}
    />
  );
}

/** A day number, typed or picked as a date. */
export function DayBox(props: BoxProps & { readonly calendar: Calendar }): JSX.Element {
  const { calendar, value = 0, marks } = props;
  const shown =
    typeof value === "number" ? writeDate(dateOf(calendar, Math.round(value))) : `${value}`;
  const [text, type] = useTyped(props, shown, (typed) =>
    numberOrText(() => readDate(calendar, typed), typed),
  );
  return <DatePicker calendar={calendar} marks={marks} value={text} onChange={type} />;
}
