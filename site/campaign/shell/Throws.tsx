import type { JSX } from "preact";
import type { ThrowView } from "../../../rules/campaign/index.ts";
import { clockCommands } from "../../../rules/campaign/index.ts";
import { Act } from "../kit/buttons.tsx";
import { CommandForm } from "../kit/CommandForm.tsx";
import { rowOf } from "../kit/names.ts";
import { useSeat } from "../kit/seat.ts";

const face = { ...clockCommands["roll.throw"].fields.face, help: undefined, optional: false };

function Throw({ character, sides, purpose, secret }: ThrowView): JSX.Element {
  const { view, isGm, may } = useSeat();
  const thrower = rowOf(view, "characters", character);
  const mine = (isGm || thrower?.mine) && may("roll.throw");
  return (
    <div class={secret ? "secret throw" : "notice throw"}>
      <p>
        <b>
          {mine ? "Throw" : "Waiting for"} a d{sides} for {thrower?.name}:
        </b>{" "}
        {purpose}.
      </p>
      {mine && (
        <>
          <CommandForm
            form={{
              type: "roll.throw",
              title: "Use this die",
              given: { character },
              fields: { face },
            }}
          />
          <Act class="quiet" command={{ type: "roll.throw", character }}>
            Roll it for me
          </Act>
        </>
      )}
    </div>
  );
}

/** The dice that play is waiting for. Any screen can call for one, so they show above them all. */
export function Throws(): JSX.Element {
  const { view } = useSeat();
  return (
    <div aria-live="polite">
      {view.throws.map((wanted) => (
        <Throw {...wanted} key={wanted.id} />
      ))}
    </div>
  );
}
