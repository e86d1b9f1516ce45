import type { JSX } from "preact";
import type { CommandType } from "../../../rules/campaign/engine.ts";
import { CommandButton } from "./buttons.tsx";

interface RevealProps {
  readonly type: Extract<CommandType, `${string}.edit`>;
  readonly of: { readonly id: string; readonly secret?: boolean };
  readonly name: string;
}

/** Shows a secret thing to the players. Its form can hide it again. */
export function Reveal({ type, of: { id, secret }, name }: RevealProps): JSX.Element | null {
  return secret ? (
    <CommandButton class="quiet" label={`Reveal ${name}`} command={{ type, id, secret: false }}>
      Reveal
    </CommandButton>
  ) : null;
}
