import type { ComponentChildren, JSX } from "preact";
import type { CommandType } from "../../../rules/campaign/index.ts";
import type { Commands, Receipt } from "../client/index.ts";
import type { Form } from "./form.ts";
import { useSeat } from "./seat.ts";

interface ButtonProps {
  readonly class?: string;
  /** Its accessible name, where its words alone do not say what it acts on. */
  readonly label?: string;
  readonly children?: ComponentChildren;
}

/** Sends at one tap. It is never disabled, since every tap counts, online or not. */
export function Act(
  props: ButtonProps & { command: Commands; onDone?(receipt: Receipt): void },
): JSX.Element | null {
  const { may, act } = useSeat();
  if (![props.command].flat().every(({ type }) => may(type as CommandType))) return null;
  const send = async (): Promise<void> => {
    const receipt = await act(props.command);
    if (receipt) props.onDone?.(receipt);
  };
  return (
    <button type="button" class={props.class} aria-label={props.label} onClick={send}>
      {props.children}
    </button>
  );
}

/** Opens a form. */
export function Ask(props: ButtonProps & { form: Form }): JSX.Element | null {
  const { may, ask } = useSeat();
  if (!may(props.form.type)) return null;
  return (
    <button
      type="button"
      class={props.class}
      aria-label={props.label}
      aria-haspopup="dialog"
      onClick={() => ask(props.form)}
    >
      {props.children ?? props.form.title}
    </button>
  );
}
