import type { JSX } from "preact";
import type rule from "../../../../rules/otherworlds/faerie.ts";
import type { RollViewProps } from "../../../calculator/view.ts";
import { TripDice } from "../TripDice.tsx";

export default function FaerieRoll({ input, roll }: RollViewProps<typeof rule>): JSX.Element {
  return <TripDice stay={input.stay} trip={roll} />;
}
