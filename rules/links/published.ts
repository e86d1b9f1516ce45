import type { Address } from "./address.ts";

/** The page that shows a published campaign's calendar. Its embed is at `/embed` and this. */
export const PUBLISHED_CALENDAR = "/calendar/published/";

/** A campaign's id and nothing else, so that a key pasted by mistake is never passed on. */
export function onlyCampaignId({ id = "" }: Address["given"]): { id?: string } {
  return /^[0-9a-f]{24}$/.test(id) ? { id } : {};
}
