import { publisherOf } from "../../rules/calendar/fields.ts";
import type { View } from "../../rules/campaign/engine.ts";
import { type Source, systems } from "../../rules/core/systems.ts";
import { readPublished } from "../campaign/client/campaigns.ts";
import type { CampaignError } from "../campaign/client/errors.ts";

/** A campaign's published view, or a sentence that says why there is none. */
export async function findPublished(id: string | undefined): Promise<View | string> {
  if (!id) return "This address names no campaign. A GM gets the right one by publishing theirs.";
  return readPublished(id).catch((error: CampaignError) =>
    error.kind === "missing" ? "This calendar is not published." : error.message,
  );
}

export function todayIn({ today, clock }: View): string {
  const weekday = today.weekday ? `${today.weekday}, ` : "";
  return `It is ${weekday}${today.text}${clock.believed ? ", by the travellers’ reckoning" : ""}.`;
}

/** The signs are the post's rule. A calendar without them owes it nothing. */
export function sourceOf({ calendar }: View): Source | undefined {
  return publisherOf(calendar) ?? (calendar.signs && systems.calendar.source);
}
