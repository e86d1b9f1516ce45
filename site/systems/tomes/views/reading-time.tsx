import type { JSX } from "preact";
import { writeAddress } from "../../../../rules/links/address.ts";
import type rule from "../../../../rules/tomes/reading-time.ts";
import type { ViewProps } from "../../../calculator/view.ts";

/** Carries the reader's hours on to the sessions, with no Mythos or Sanity assumed. */
export default function ReadingTimeView({ result }: ViewProps<typeof rule>): JSX.Element | null {
  if (import.meta.env.EMBED) return null;
  const hours = `${Number(result.personalHours.toPrecision(12))} h`;
  return (
    <a class="button" href={`/tomes/sessions/${writeAddress({ hours, mythos: "0", sanity: "0" })}`}>
      Roll this reading →
    </a>
  );
}
