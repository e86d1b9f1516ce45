import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { type Field, fieldText } from "../../rules/core/field.ts";
import type { FieldProps, Marks } from "./control.ts";
import { bandsOf, draftText, draftValue, isBlank } from "./drafts.ts";
import * as editions from "./editions.ts";
import { FieldsControl } from "./FieldsControl.tsx";
import { type Drawn, drawBands, drawChoice, drawList } from "./form-extras.tsx";
import { isNested } from "./ListControls.tsx";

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
