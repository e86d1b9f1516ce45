import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Field, Fields } from "../../rules/core/field.ts";
import { type Given, isGiven } from "../../rules/core/inputs.ts";
import { type Edition, UNDECIDED } from "../../rules/tomes/edition.ts";
import type { FieldProps } from "./control.ts";
import { draftValue, isBlank, unpacked } from "./drafts.ts";
import type { EditionState } from "./editions.ts";
import { extrasOf, FieldControl } from "./FieldControl.tsx";

interface FieldsProps extends Omit<FieldProps, "field" | "onChange"> {
  readonly fields: Fields;
  onChange(drafts: Given): void;
}

/** A whole form: `value` holds a draft for each name, and `readInputs` reads it. */
export function FieldsControl(props: FieldsProps): JSX.Element {
  const { fields, path, refusal, controls, extras, onChange } = props;
  const { editions } = extrasOf(props);
  const opened = unpacked(props.value);
  const drafts = isGiven(opened) ? opened : {};
  const understood = props.understood as Given | undefined;
  const [unfolded, setUnfolded] = useState(false);
  const remembered = useRef<EditionState>();
  const reader = fields.edition && editions?.editionStateOf(drafts, remembered.current);
  const warning = reader && editions?.editionWarning(reader);
  const isAsking = warning && drafts.edition === UNDECIDED;
  const pathOf = (name: string): string => (path ? `${path}.${name}` : name);

  const change = (name: string, draft: unknown): void => {
    if (editions && reader && (name === "edition" || editions.CHARACTERISTICS.includes(name))) {
      remembered.current =
        name === "edition"
          ? editions.pressEdition(reader, Number(draft) as Edition)
          : editions.typeScore(reader, name, draft, import.meta.env.EMBED);
      onChange(remembered.current.drafts);
    } else onChange({ ...drafts, [name]: draft });
  };
  const control = ([name, field]: [string, Field<unknown>]): JSX.Element => (
    <FieldControl
      key={name}
      field={field}
      path={pathOf(name)}
      value={drafts[name]}
      understood={understood?.[name]}
      siblings={drafts}
      // The warning asks the same question, below the boxes, where it does not move them.
      refusal={name === "edition" && isAsking ? undefined : refusal}
      {...{ controls, extras }}
      onChange={(draft) => change(name, draft)}
    />
  );

  const entries = Object.entries(fields);
  const advanced = entries.filter(([, field]) => field.advanced);
  const inUse = ([name, field]: [string, Field<unknown>]): boolean =>
    refusal?.field === pathOf(name) ||
    (!isBlank(drafts[name]) && `${draftValue(field, drafts[name])}` !== `${field.default}`);
  // Once open it stays open, or clearing a box would fold it away under the cursor.
  const open = unfolded || advanced.some(inUse);
  if (open && !unfolded) setUnfolded(true);
  return (
    <div class="fields">
      {entries.filter(([, field]) => !field.advanced).map(control)}
      {warning && (
        <small class={isAsking ? "error" : undefined} role="status">
          {warning}
        </small>
      )}
      {advanced.length > 0 && (
        <details open={open}>
          <summary>More options</summary>
          <div class="fields">{advanced.map(control)}</div>
        </details>
      )}
    </div>
  );
}
