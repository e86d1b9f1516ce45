import type { JSX } from "preact";
import { readAddress, writeAddress } from "../../rules/links/address.ts";
import readingTime from "../../rules/tomes/reading-time.ts";
import { Compact } from "../embed/Compact.tsx";
import { FigureView } from "./FigureView.tsx";

const shown = ["length", "condition", "madness"];

const address = {
  ...readAddress("length=8 h&condition=50&madness=3"),
  options: { hide: Object.keys(readingTime.inputs).filter((name) => !shown.includes(name)) },
};

/** The home page's calculator: the reading time, with three of its inputs. */
export function HomeCalculator(): JSX.Element {
  return (
    <Compact
      rule={readingTime}
      Figure={FigureView}
      address={address}
      footer={(given) => (
        <a class="button" href={`/${readingTime.id}/${writeAddress(given)}`}>
          Add your own investigator →
        </a>
      )}
    />
  );
}
