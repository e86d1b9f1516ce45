import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { type Field, fieldText } from "../../rules/core/field.ts";
import { capitalised } from "../../rules/core/words.ts";
import type { FieldProps, Marks } from "./control.ts";
import { bandsOf, bandText, draftText, draftValue, isBlank } from "./drafts.ts";
import * as editions from "./editions.ts";
import { FieldsControl } from "./FieldsControl.tsx";
import { isNested, itemsOf, Lines, Rows, Ticks, takesLines } from "./ListControls.tsx";

interface Drawn {
  readonly body: JSX.Element;
  /** Several controls under one legend. */
  readonly grouped?: boolean;
  /** The least of a row that it takes. A whole row, if absent. */
  readonly size?: "narrow" | "half";
  /** Replaces the field's help. */
  readonly hint?: string;
}

export function drawChoice(props: FieldProps, marks: Marks, current: unknown): Drawn | undefined {
  const { field, value, onChange } = props;
  if (field.control.kind !== "choice") return;
  const { options } = field.control;
  const letters = options.map(({ label }) => label).join("").length;
  if (options.length < 5 && letters < 26) {
    const buttons = options.map((option) => (
      <button
        key={option.value}
        type="button"
        aria-pressed={option.value === current}
        onClick={() => onChange(`${option.value}`)}
      >
        {option.label}
      </button>
    ));
    return { body: <div class="switch">{buttons}</div>, grouped: true };
  }
  const shown = field.optional && isBlank(value) ? "" : `${current ?? ""}`;
  const body = (
    <select {...marks} value={shown} onChange={(event) => onChange(event.currentTarget.value)}>
      {(field.optional || !shown) && <option value="">—</option>}
      {options.map((option) => (
        <option key={option.value} value={option.value}>
          {option.label}
        </option>
      ))}
    </select>
  );
  return { body };
}

function drawBox(props: FieldProps, marks: Marks, current: unknown): Drawn {
  const { field, value, onChange, understood = field.default } = props;
  const { control } = field;
  const bands = bandsOf(field);
  const box = (
    <input
      {...marks}
      type="text"
      // A phone's number pad has no minus.
      inputMode={control.kind === "number" && control.min >= 0 ? "decimal" : undefined}
      autocomplete="off"
      autocapitalize="off"
      spellcheck={false}
      placeholder={
        isBlank(value) && understood !== undefined
          ? fieldText(field, understood)
          : (control as { placeholder?: string }).placeholder
      }
      value={draftText(field, value)}
      onInput={(event) => onChange(event.currentTarget.value)}
    />
  );
  if (!bands) {
    if (control.kind !== "number")
      return { body: box, size: control.kind === "list" ? undefined : "half" };
    // The placeholder says as much.
    const hint = field.help?.startsWith("If left out") ? "" : field.help;
    return { body: box, hint, size: hint ? "half" : "narrow" };
  }
  return extrasOf(props).drawBands?.(props, box, current) ?? { body: box };
}

export function drawBands(
  { field, value, onChange }: FieldProps,
  box: JSX.Element,
  current: unknown,
): Drawn {
  const { control } = field;
  const bands = bandsOf(field) ?? [];
  const band = bands.find((each) => each.value === current);
  const choose = (name: string): void => {
    const chosen = bands.find((each) => each.name === name);
    const text =
      chosen && (control.kind === "duration" ? bandText : fieldText)(field, chosen.value);
    // On some clocks a band is no whole number of seconds.
    onChange(chosen && draftValue(field, text) !== chosen.value ? chosen.name : (text ?? ""));
  };
  const body = (
    <div class="banded">
      <select
        aria-label={`${field.label} by name`}
        value={band?.name ?? (isBlank(value) ? "" : "-")}
        onChange={(event) => choose(event.currentTarget.value)}
      >
        {field.default === undefined && <option value="">—</option>}
        {!band && !isBlank(value) && <option value="-">Your own</option>}
        {bands.map(({ name, value: amount }) => (
          <option key={name} value={name}>
            {capitalised(name) + (amount === current ? "" : ` (${bandText(field, amount)})`)}
          </option>
        ))}
      </select>
      {box}
    </div>
  );
  return { body, hint: band?.hint && `${band.hint}.` };
}

export function drawList(props: FieldProps, marks: Marks): Drawn | undefined {
  const { field, value } = props;
  const { control } = field;
  if (control.kind !== "list") return;
  const list = { ...props, ...control, items: itemsOf(isBlank(value) ? field.default : value) };
  if (control.item.control.kind === "choice") return { body: <Ticks {...list} />, grouped: true };
  if (isNested(control.item)) return { body: <Rows {...list} />, grouped: true };
  if (takesLines(control.item)) return { body: <Lines {...list} marks={marks} /> };
}

/** The parts of a form that many rules have no use for. */
export interface FormExtras {
  readonly drawChoice?: typeof drawChoice;
  readonly drawBands?: typeof drawBands;
  readonly drawList?: typeof drawList;
  readonly editions?: typeof editions;
}

/** An embed hands in those that its rule needs, and so carries no others. */
export function extrasOf({ extras = {} }: Pick<FieldProps, "extras">): FormExtras {
  return import.meta.env.EMBED ? extras : { drawChoice, drawBands, drawList, editions };
}

function draw(props: FieldProps, marks: Marks): Drawn {
  const { field, value, onChange, understood = field.default } = props;
  const { control } = field;
  const current = draftValue(field, value, understood);
  const Custom = control.kind === "custom" && props.controls?.[control.name];
  if (Custom) {
    return { body: <Custom {...props} id={marks.id} marks={marks} /> };
  }
  if (control.kind === "flag") {
    const tick = (event: Event): void => onChange(`${(event.target as HTMLInputElement).checked}`);
    return { body: <input {...marks} type="checkbox" checked={!!current} onChange={tick} /> };
  }
  if (control.kind === "group") {
    return { body: <FieldsControl {...props} fields={control.fields} />, grouped: true };
  }
  if (control.kind === "text" && control.multiline) {
    const body = (
      <textarea
        {...marks}
        rows={8}
        spellcheck={false}
        placeholder={control.placeholder}
        value={draftText(field, value)}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    );
    return { body };
  }
  const extras = extrasOf(props);
  return (
    extras.drawList?.(props, marks) ??
    extras.drawChoice?.(props, marks, current) ??
    drawBox(props, marks, current)
  );
}

function labelOf({ label, control }: Field<unknown>): string {
  return control.kind === "number" && control.unit && !control.bands
    ? `${label} (${control.unit})`
    : label;
}

/** Any field, with its label, its help and any refusal that names it. */
export function FieldControl(props: FieldProps): JSX.Element {
  const { field, path = "", refusal } = props;
  const { control } = field;
  const id = useId();
  const below = `${refusal?.field}.`.startsWith(path && `${path}.`);
  const hasParts = control.kind === "group" || (control.kind === "list" && isNested(control.item));
  const fault = refusal && (hasParts ? refusal.field === path : below) ? refusal : undefined;
  const marks = { id, name: path, "aria-invalid": !!fault, "aria-describedby": `${id}-note` };
  const { body, grouped, size = "wide", hint = field.help } = draw(props, marks);
  const Frame = grouped ? "fieldset" : "div";
  const flag = control.kind === "flag";
  return (
    <Frame class={`field ${size}`}>
      {grouped ? (
        <legend>{field.label}</legend>
      ) : (
        <label for={id} class={flag ? "tick" : undefined}>
          {flag && body}
          {labelOf(field)}
        </label>
      )}
      {!flag && body}
      <small id={`${id}-note`} class={fault ? "error" : "help"}>
        {fault ? `${fault.reason} ${fault.fix}` : hint}
      </small>
    </Frame>
  );
}
