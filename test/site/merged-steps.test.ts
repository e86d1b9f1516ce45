import { expect, test } from "vitest";
import { calendarOf } from "../../rules/calendar/calendar.ts";
import { mergeSteps } from "../../site/campaign/today/merged-steps.ts";
import { given, links } from "../support/campaign.ts";

const TURN = { type: "clock.advance", by: "1 turn" };

function played(commands) {
  const campaign = given();
  for (const command of commands) campaign.send(command);
  return campaign;
}

const merged = (campaign, link) =>
  mergeSteps(calendarOf(campaign.view().calendar), campaign.history(link));
const read = (campaign, link) => merged(campaign, link).map(({ lines }) => lines[0].text);

test("six turns read as an hour, and Undo takes back the last", () => {
  const campaign = played(Array(6).fill(TURN));
  expect(read(campaign, links.gm)).toEqual(["Time passes: 1 hour."]);
  campaign.send({ type: "undo", of: merged(campaign, links.gm)[0].id });
  expect(read(campaign, links.player).at(-1)).toBe("Time passes: 50 min.");
});

test("a secret divides the steps for the GM alone", () => {
  const secret = { type: "note.add", title: "Ambush", date: "in 5 minutes" };
  const campaign = played([TURN, secret, TURN, TURN]);
  expect(read(campaign, links.gm)).toHaveLength(4);
  expect(read(campaign, links.player)).toEqual(["Time passes: 30 min."]);
});

test("checks that come to nothing stay under the steps that they fell in", () => {
  const check = { type: "timer.start", name: "Wanderers", lasts: "2 turns", chance: "1 in 100" };
  const [{ lines, steps }] = merged(played([check, ...Array(6).fill(TURN)]), links.gm);
  expect([steps, lines[0].text]).toEqual([6, "Time passes: 1 hour."]);
  expect(lines.slice(1).map(({ date }) => date.slice(-5))).toEqual(["00:20", "00:40", "01:00"]);
});

test("each clock keeps its own steps", () => {
  const away = { ...TURN, journey: "faerie" };
  const campaign = played([
    { type: "character.add", name: "Ada" },
    { type: "journey.depart", world: "faerie", characters: ["Ada"] },
    ...[TURN, away, away],
  ]);
  expect(read(campaign, links.gm).slice(0, 2)).toEqual([
    "Time passes in Faerie for Ada: 20 min.",
    "Time passes: 10 min.",
  ]);
});
