import type { JSX } from "preact";
import { plural } from "../../rules/core/words.ts";

interface PlacesLeftProps {
  readonly count?: number;
  readonly fix?: string;
}

/** Says that a file's places stay out of a campaign that has the almanac off. */
export function PlacesLeft({
  count,
  fix = "Turn it on in the campaign’s settings, and import the file again.",
}: PlacesLeftProps): JSX.Element | null {
  if (!count) return null;
  return (
    <p class="notice">
      The file’s {plural(count, "place")} will be left out, since places need the almanac. {fix}
    </p>
  );
}
