import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Field } from "../../rules/core/field.ts";
import type { FieldProps } from "./control.ts";
import { draftText, draftValue, isBlank, nameOf, unpacked } from "./drafts.ts";
import { FieldControl } from "./FieldControl.tsx";

interface ListProps extends FieldProps {
  readonly item: Field<unknown>;
  readonly max: number;
  readonly items: readonly unknown[];
}

export function itemsOf(draft: unknown): readonly unknown[] {
  const list = unpacked(draft);
  if (typeof list === "string") return list.split(",").filter((item) => item.trim());
  return isBlank(list) ? [] : [list].flat();
}

export function isNested({ control }: Field<unknown>): boolean {
  return /group|list|custom/.test(control.kind);
}

/** Text that may run to a sentence may hold commas, so it gets a line of its own. */
export function takesLines(item: Field<unknown>): boolean {
  return typeof draftValue(item, "a, ".repeat(40)) === "string";
}

export function Ticks({ item, items, onChange }: ListProps): JSX.Element {
  const chosen = items.map((each) => draftValue(item, each));
  const options = item.control.kind === "choice" ? item.control.options : [];
  const toggle = (toggled: unknown): void =>
    onChange(options.map((o) => o.value).filter((v) => chosen.includes(v) !== (v === toggled)));
  return (
    <div>
      {options.map(({ value, label }) => (
        <label key={value} class="tick">
          <input type="checkbox" checked={chosen.includes(value)} onChange={() => toggle(value)} />
          {label}
        </label>
      ))}
    </div>
  );
}

function linesOf(text: string): string[] {
  return text.split("\n").filter((line) => line.trim());
}

export function Lines(props: ListProps & { marks: object }): JSX.Element {
  // The typed text is kept apart from the list, which has no blank lines.
  const [typed, setTyped] = useState("");
  const listed = props.items.map((each) => draftText(props.item, each)).join("\n");
  return (
    <textarea
      {...props.marks}
      rows={3}
      placeholder="One on each line"
      value={linesOf(typed).join("\n") === listed ? typed : listed}
      onInput={({ currentTarget: { value } }) => {
        setTyped(value);
        props.onChange(value.trim() && linesOf(value));
      }}
    />
  );
}

export function Rows(props: ListProps): JSX.Element {
  const { item, items, max, path, refusal, understood, onChange } = props;
  const [opened, setOpened] = useState(-1);
  const pathOf = (at: number): string => (path ? `${path}.${at}` : `${at}`);
  const faulty = items.findIndex((_, at) => `${refusal?.field}.`.startsWith(`${pathOf(at)}.`));
  // A row that opens to show a refusal stays open once that is mended.
  if (faulty >= 0 && opened < 0) setOpened(faulty);
  const change = (list: unknown[], open: number): void => {
    setOpened(open);
    onChange(list);
  };
  return (
    <>
      {items.map((each, at) => {
        const label = `${item.label} ${at + 1}`;
        return (
          <details key={at} class="item" open={at === opened || at === faulty}>
            <summary>{nameOf(each) || label}</summary>
            <FieldControl
              {...props}
              field={{ ...item, label }}
              path={pathOf(at)}
              value={each}
              understood={(understood as unknown[] | undefined)?.[at]}
              onChange={(draft) => change(items.with(at, draft), at)}
            />
            <button type="button" class="quiet" onClick={() => change(items.toSpliced(at, 1), -1)}>
              Remove {label.toLowerCase()}
            </button>
          </details>
        );
      })}
      <button
        type="button"
        disabled={items.length >= max}
        onClick={() => change([...items, item.control.kind === "group" ? {} : ""], items.length)}
      >
        Add {item.label.toLowerCase()}
      </button>
    </>
  );
}
