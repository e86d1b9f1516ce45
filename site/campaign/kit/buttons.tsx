import type { ComponentChildren, JSX } from "preact";
import type { CommandType } from "../../../rules/campaign/engine.ts";
import type { Commands, Receipt } from "../client/index.ts";
import { useCampaign } from "./context.ts";
import type { Form } from "./form.ts";

interface ButtonProps {
  readonly class?: string;
  /** Its accessible name, where its words alone do not say what it acts on. */
  readonly label?: string;
  readonly children?: ComponentChildren;
}

/** Sends at one tap. It is never disabled, since every tap counts, online or not. */
export function CommandButton(
  props: ButtonProps & { command: Commands; onDone?(receipt: Receipt): void },
): JSX.Element | null {
  const { may, send } = useCampaign();
  if (![props.command].flat().every(({ type }) => may(type as CommandType))) return null;
  const press = async (): Promise<void> => {
    const receipt = await send(props.command);
    if (receipt) props.onDone?.(receipt);
  };
  return (
    <button type="button" class={props.class} aria-label={props.label} onClick={press}>
      {props.children}
    </button>
  );
}

/** Opens a form. */
export function FormButton(props: ButtonProps & { form: Form }): JSX.Element | null {
  const { may, openForm } = useCampaign();
  if (!may(props.form.type)) return null;
  return (
    <button
      type="button"
      class={props.class}
      aria-label={props.label}
      aria-haspopup="dialog"
      onClick={() => openForm(props.form)}
    >
      {props.children ?? props.form.title}
    </button>
  );
}
