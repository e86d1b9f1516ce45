import type { ComponentType } from "preact";
import type { Field } from "../../rules/core/field.ts";
import type { Given } from "../../rules/core/inputs.ts";
import type { Refusal } from "../../rules/core/refusal.ts";
import type { FormExtras } from "./FieldControl.tsx";

export interface Marks {
  readonly id: string;
  readonly name: string;
  readonly "aria-invalid": boolean;
  readonly "aria-describedby": string;
}

/** What the default export of `site/controls/<name>.tsx` is given. */
export interface ControlProps {
  /** For its main input, which the field's label points to. */
  readonly id: string;
  readonly field: Field<unknown>;
  /** A draft: text from an address, whatever `onChange` was last given, or undefined. */
  readonly value: unknown;
  /** The value that a blank is taken for, where that is not the field's default. */
  readonly understood?: unknown;
  /** The drafts of the whole form, for a control that depends on another field. */
  readonly siblings?: Given;
  /** To spread on its main input: the id again, its name, and its ties to any refusal. */
  readonly marks?: Marks;
  /** Takes anything that the field reads. */
  onChange(draft: unknown): void;
}

/** The components of `custom` controls, by name. */
export type Controls = Readonly<Record<string, ComponentType<ControlProps>>>;

export interface FieldProps extends Omit<ControlProps, "id" | "marks"> {
  /** The field's place in a refusal: `readers.2.pow`. */
  readonly path?: string;
  /** Shown beside the field that it names. */
  readonly refusal?: Pick<Refusal, "field" | "reason" | "fix">;
  readonly controls?: Controls;
  readonly extras?: FormExtras;
}
