import type { JSX } from "preact";
import type rule from "../../../rules/otherworlds/faerie.ts";
import type { ViewProps } from "../../calculator/view.ts";
import { TripDice } from "../TripDice.tsx";

export default function FaerieRoll({
  input,
  roll,
}: Required<Pick<ViewProps<typeof rule>, "input" | "roll">>): JSX.Element {
  return <TripDice stay={input.stay} trip={roll} />;
}
