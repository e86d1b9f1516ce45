import { stepSets } from "../campaign/engine.ts";
import type { Sample } from "../sample-campaign.ts";

const delvers = [
  ["Brannock", { level: 3, roles: "warrior", str: 16, con: 14, might: 14, armour: "plate" }],
  ["Sister Aune", { level: 2, roles: "warrior", wis: 15, will: 14, armour: "chain" }],
  [
    "Pell",
    { level: 3, roles: "spy", dex: 16, wile: 14, tinkering: 4, stalk: 3, armour: "leather" },
  ],
  ["Old Marrow", { level: 2, int: 17, will: 13 }],
] as const;

const WANDERERS = `d6 The cistern's wanderers
1-2 2d4 blind newts, following the warmth
3 A salt-crusted diver who asks the year
4 The water rises a hand's breadth
5 1d3 toll-keepers, long drowned, wanting their due
6 Something large turns over in the dark`;

/** An invented delve, played turn by turn. */
export const dungeon: Sample = {
  creation: {
    name: "The Salt Cistern",
    today: "112-3-20 21:00",
    systems: ["calendar", "skills", "characters", "timers"],
  },
  commands: [
    { type: "campaign.edit", steps: stepSets.dungeon },
    ...delvers.map(([name, adventurer]) => ({ type: "character.add", name, adventurer }) as const),
    { type: "table.add", name: "Wanderers", table: WANDERERS },
    { type: "note.add", title: "The sluice opens", date: "in 5 hours", stops: true, secret: false },
    { type: "activity.add", character: "Pell", text: "Picking the gate's lock", takes: "3 turns" },
    {
      type: "activity.add",
      character: "Old Marrow",
      text: "Copying the tide-marks",
      takes: "2 hours",
    },
    { type: "timer.start", name: "Torch", lasts: "6 turns", character: "Brannock" },
    { type: "timer.start", name: "Lantern", lasts: "4 hours", character: "Pell" },
    { type: "timer.start", name: "Bless", lasts: "1d4+6 turns", secretLength: true },
    {
      type: "timer.start",
      name: "Wanderers",
      lasts: "2 turns",
      chance: "1 in 6",
      table: "Wanderers",
      secret: true,
    },
    {
      type: "counter.add",
      name: "Rations",
      value: 12,
      change: -4,
      every: "1 day",
      min: 0,
      stops: true,
    },
    { type: "counter.add", name: "Spare torches", value: 5, min: 0 },
    {
      type: "counter.add",
      name: "The water rises",
      value: 1,
      change: 1,
      every: "1 hour",
      min: 0,
      max: 6,
      segments: true,
      locked: true,
    },
  ],
};
