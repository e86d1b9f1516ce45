import type { JSX } from "preact";
import type rule from "../../../../rules/otherworlds/muspel.ts";
import type { RollViewProps } from "../../../calculator/view.ts";
import { TripDice } from "../TripDice.tsx";

export default function MuspelRoll({ input, roll }: RollViewProps<typeof rule>): JSX.Element {
  return <TripDice stay={input.stay} trip={roll} />;
}
