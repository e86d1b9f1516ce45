import type { JSX } from "preact";
import { plural } from "../../rules/core/words.ts";

/** Says that a file's places stay out of a campaign that has the almanac off. */
export function PlacesLeft({ count }: { readonly count?: number }): JSX.Element | null {
  if (!count) return null;
  return (
    <p class="notice">
      The file’s {plural(count, "place")} will be left out, since places need the almanac. Turn it
      on in the campaign’s settings, and import the file again.
    </p>
  );
}
