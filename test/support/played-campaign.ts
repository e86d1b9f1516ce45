import { campaignWith } from "./sheets.ts";

/** Two sessions and the days around them. Every secret says ZEBRA. */
export const twoSessions = [
  { type: "clock.set", to: "1925-01-10" },
  { type: "character.add", name: "Jack Vane", secret: false, note: "ZEBRA owes him money" },
  { type: "character.add", name: "ZEBRA Marsh", secret: true },
  { type: "note.add", title: "The wreck", date: "1924-12-01", secret: false },
  { type: "session.start", title: "The Drowned Bell" },
  {
    type: "note.add",
    title: "At the harbour",
    text: "@Jack Vane met @ZEBRA Marsh by **night**.\n\n- a *wet* key\n- a ticket\n\n> Do not ring it.",
    secret: false,
  },
  { type: "note.add", title: "ZEBRA plot", faction: "ZEBRA Order" },
  { type: "clock.advance", by: "2 days" },
  { type: "dice.roll", dice: "1d6" },
  { type: "session.end" },
  {
    type: "session.edit",
    id: "Session 1: The Drowned Bell",
    recap: "They found **the bell**.",
    shared: true,
  },
  { type: "clock.advance", by: "5 days" },
  { type: "note.add", title: "A quiet week", secret: false },
  { type: "clock.advance", by: "5 days" },
  { type: "session.start" },
  { type: "note.add", title: "An old letter", date: "1890-05-05", secret: false },
  { type: "session.end" },
  { type: "session.edit", id: "Session 2", recap: "ZEBRA draft" },
];

export function playedCampaign() {
  const campaign = campaignWith(twoSessions[0]);
  for (const command of twoSessions.slice(1)) campaign.send(command);
  return campaign;
}
