import "./odds.css";
import type { JSX } from "preact";
import type rule from "../../../../rules/dice/odds.ts";
import { faceText, marksText } from "../../../../rules/dice/roll.ts";
import type { RollViewProps } from "../../../calculator/view.ts";

export default function EveryDie({ roll }: RollViewProps<typeof rule>): JSX.Element {
  return (
    <div class="row every-die">
      {roll.dice.map((shown, at) => (
        <span key={at} class="die" data-marks={marksText(shown) || undefined}>
          <b>{faceText(shown)}</b> {shown.die} <i>{marksText(shown)}</i>
        </span>
      ))}
    </div>
  );
}
