import "./trip-dice.css";
import type { JSX } from "preact";
import { formatNumber } from "../../../rules/core/words.ts";
import { bracketPlurals, type Trip } from "../../../rules/otherworlds/trip.ts";
import { formatSpan } from "../../../rules/time/format.ts";

/** A trip's dice in the order that they fell, from the stay to the time at home. */
export function TripDice({ stay, trip }: { stay: number; trip: Trip }): JSX.Element {
  return (
    <ol class="trip-dice row" aria-label="The dice, step by step">
      <li>
        <b>{formatSpan(stay)}</b> for the travellers
      </li>
      {trip.dice.map(({ sides, face, bracket }, at) => {
        const settles = at === trip.dice.length - 1;
        return (
          <li key={at} class={settles ? "die" : "die exploded"}>
            <b>
              {settles && (bracket ? "× " : "÷ ")}
              {formatNumber(face)}
            </b>
            d{formatNumber(sides)}
            {bracket && `, in ${bracketPlurals[bracket]}`}
            {!settles && <i>explodes</i>}
          </li>
        );
      })}
      <li>
        <b>{formatSpan(trip.homeHours)}</b> at home
      </li>
    </ol>
  );
}
