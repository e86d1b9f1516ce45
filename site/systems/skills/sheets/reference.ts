import { capitalised, formatNumber, formatSigned } from "../../../../rules/core/words.ts";
import { formatDice } from "../../../../rules/dice/expression.ts";
import {
  formatFullTime,
  hasteTarget,
  NEIGHBOURHOOD,
  STRIKES,
  WORKING_HOURS,
} from "../../../../rules/skills/haste.ts";
import { labourMarket } from "../../../../rules/skills/hirelings.ts";
import { armours, movementSkills } from "../../../../rules/skills/movement.ts";
import { recheckHoursFor } from "../../../../rules/skills/trail.ts";
import { priceBands } from "../../../../rules/skills/vendor.ts";
import type { Section } from "../../../sheets/reference/section.ts";

export default function skillsSummary(): Section[] {
  const paces = Object.entries(movementSkills).map(([name, { ability, feet, failure }]) => [
    capitalised(name),
    `${feet} ft`,
    ability,
    capitalised(failure),
  ]);
  const times = [1, 2, 3, 4, 5, 6, 7, 10, 15, 16, 20].map((level) => [
    `${level}`,
    formatFullTime("tinkering", level),
    formatFullTime("procurement", level),
  ]);
  const halvings = [1, 2, 3, 4];
  const towns = [1000, 500, 250, 125].map((people) => {
    const { mercenaries, labourers } = labourMarket(people);
    return [formatNumber(people), formatDice(mercenaries), formatDice(labourers)];
  });
  const prices = priceBands
    .toReversed()
    .map(({ from, modifier }) => [
      formatNumber(from),
      modifier === null ? "never in stock" : formatSigned(modifier),
    ]);
  return [
    [
      "Moving",
      `A minute covers this distance for each level, divided by ${armours.chain} in chain and ${armours.plate} in plate. The first minute is free, except when stalking; each later one needs a check. A sprint doubles the speed.`,
      { columns: ["Skill", "A level", "Check", "Failure"], rows: paces },
      "A falling climber has one try at a hold for each level of Climb, one every 10 ft, each 1 harder than the last. The ground deals a d10 for every 10 ft, to a limit of ten dice.",
      "A drowning swimmer checks Will each minute, and from the first failure loses INT, WIS and CHA.",
    ],
    [
      "Taking time",
      `Tinkering (INT), Tracking (WIS) and Procurement (CHA) cannot fail if given their full time. Procurement takes ${WORKING_HOURS} hours of a day, and is quicker in proportion under 1,000 people.`,
      { columns: ["Level", "Tinker or track", "Procure"], rows: times },
      "Each level between these, or beyond, takes off one more turn, minute or round, down to a single round, and 4 more hours of Procurement, down to 4.",
    ],
    [
      "Haste",
      "Halve the time as often as you dare, then make one check.",
      {
        columns: ["Time", ...halvings.map((count) => `1/${2 ** count}`)],
        rows: [["Check at", ...halvings.map((count) => formatSigned(hasteTarget(0, count)))]],
      },
    ],
    [
      "Trails",
      `Look again every ${recheckHoursFor(1)} hours for a quarry of human size, and in proportion for others. After a week the trail is cold.`,
    ],
    [
      "In town",
      `Trouble comes with ${STRIKES} failed searches. Above ${formatNumber(NEIGHBOURHOOD)} people, a search covers one neighbourhood.`,
      { columns: ["People", "Mercenaries", "Labourers"], rows: towns },
      { columns: ["An item costing from", "Vendor roll"], rows: prices },
    ],
  ];
}
