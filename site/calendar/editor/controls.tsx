import type { JSX } from "preact";
import type { Given } from "../../../rules/core/inputs.ts";
import { withArticle } from "../../../rules/core/words.ts";
import type { ControlProps, Controls, FieldProps } from "../../components/control.ts";
import { FieldsControl } from "../../components/FieldsControl.tsx";
import { seasonHue } from "../DayCell.tsx";
import { moonHue } from "../Moon.tsx";

/** Names from a file may hold commas, and then line breaks separate them. */
function namesText(names: readonly string[]): string {
  return names.some((name) => name.includes(",")) ? `${names.join("\n")}\n` : names.join(", ");
}

function Names({ marks, value = "", onChange }: ControlProps): JSX.Element {
  return (
    <textarea
      {...marks}
      rows={2}
      placeholder="Separate the names with commas"
      value={Array.isArray(value) ? namesText(value) : `${value}`}
      onInput={(event) => onChange(event.currentTarget.value)}
    />
  );
}

function Colour({ marks, value, onChange }: ControlProps): JSX.Element {
  const [list, at] = marks?.name.split(".") ?? [];
  const usual = (list === "seasons" ? seasonHue : moonHue)(Number(at));
  return (
    <input
      {...marks}
      type="color"
      value={`${value ?? usual}`}
      onInput={(event) => onChange(event.currentTarget.value)}
    />
  );
}

export const controls: Controls = { names: Names, colour: Colour };

/** A list of groups whose order matters, so each is open and can be moved. */
export function OrderedRows(props: FieldProps & { readonly added: Given }): JSX.Element | null {
  const { field, path, refusal, added, onChange } = props;
  if (field.control.kind !== "list" || field.control.item.control.kind !== "group") return null;
  const { fields } = field.control.item.control;
  const noun = field.control.item.label.toLowerCase();
  const items = (props.value ?? []) as readonly Given[];
  const errorAt = (place?: string): JSX.Element | false =>
    refusal?.field === place && <small class="error">{`${refusal?.reason} ${refusal?.fix}`}</small>;
  return (
    <div>
      {items.map((item, at) => (
        <fieldset key={at} class="entry" aria-label={`${noun} ${at + 1}`}>
          <FieldsControl
            {...{ fields, refusal, controls }}
            path={`${path}.${at}`}
            value={item}
            onChange={(changed) => onChange(items.with(at, changed))}
          />
          <div>
            <button
              type="button"
              class="quiet"
              aria-label={`Move ${noun} ${at + 1} up`}
              disabled={at === 0}
              onClick={() => onChange(items.toSpliced(at - 1, 2, item, items[at - 1] as Given))}
            >
              ↑
            </button>
            <button
              type="button"
              class="quiet"
              aria-label={`Remove ${noun} ${at + 1}`}
              onClick={() => onChange(items.toSpliced(at, 1))}
            >
              ×
            </button>
          </div>
          {errorAt(`${path}.${at}`)}
        </fieldset>
      ))}
      <p>{errorAt(path)}</p>
      <button
        type="button"
        disabled={items.length >= field.control.max}
        onClick={() => onChange([...items, added])}
      >
        Add {withArticle(noun)}
      </button>
    </div>
  );
}
