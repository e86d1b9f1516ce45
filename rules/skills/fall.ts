import { defineRule } from "../core/rule.ts";
import { numberField } from "../core/scalars.ts";
import { formatChance, formatNumber, plural } from "../core/words.ts";
import { checkChance, checkRuling, levelField, passesCheck, scoreField } from "./check.ts";

/** One try every 10 ft, as far as the climber's level, and none at the ground. */
function catchesIn(feet: number, level: number): number {
  return Math.min(level, Math.ceil(feet / 10) - 1);
}

function damageDiceFor(feet: number): number {
  return Math.min(10, Math.floor(feet / 10));
}

/** The chance of still falling after `tries`, each 1 harder than the last. */
function chanceFalling(tries: number, might: number): number {
  let falling = 1;
  for (let failed = 0; failed < tries; failed++) falling *= 1 - checkChance(might - failed);
  return falling;
}

export default defineRule({
  id: "skills/fall",
  title: "A fall",
  about: "A climber's chances to catch hold, and the damage if they all fail.",
  rulings: [checkRuling],
  inputs: {
    feet: numberField({ label: "Height", min: 0.1, max: 1_000_000, unit: "ft" }),
    level: { ...levelField, label: "Climb level" },
    might: scoreField("Might save", 10),
  },
  example: { feet: "60", level: "3" },

  answer({ feet, level, might }) {
    const catches = catchesIn(feet, level);
    const damageDice = damageDiceFor(feet);
    const falling = chanceFalling(catches, might);
    const chanceCaught = 1 - falling;
    const damage = damageDice > 0 ? `${damageDice}d10 damage` : "no damage";
    return {
      result: { catches, chanceCaught, damageDice, meanDamage: falling * 5.5 * damageDice },
      summary:
        catches > 0
          ? `The climber catches hold ${formatChance(chanceCaught)} of the time, and otherwise takes ${damage}.`
          : `The fall is too short to catch hold, and does ${damage}.`,
      working: [
        `There is a try every 10 ft, one for each level at most, and none at the ground: ${plural(catches, "try", "tries")}.`,
        ...(catches > 0
          ? [`The first needs ${might} or under, and each failure makes the next 1 harder.`]
          : []),
        `Each whole 10 ft of the ${formatNumber(feet)} is a d10, up to ten of them: ${damage}.`,
      ],
    };
  },

  roll({ feet, level, might }, roller) {
    const catches = catchesIn(feet, level);
    const working: string[] = [];
    for (let failed = 0; failed < catches; failed++) {
      const fallen = 10 * (failed + 1);
      const caught = passesCheck(might - failed, roller, "Might");
      working.push(
        `At ${fallen} ft, the save against ${formatNumber(might - failed)} ${caught ? "passes" : "fails"}.`,
      );
      if (!caught) continue;
      const summary = `The climber catches hold after ${fallen} ft, unhurt.`;
      return { result: { caught: true, feet: fallen, damage: 0 }, summary, working };
    }
    const dice = damageDiceFor(feet);
    let damage = 0;
    for (let die = 0; die < dice; die++) damage += roller.roll(10, "damage");
    working.push(
      dice > 0 ? `The ground deals ${dice}d10.` : "A fall of under 10 ft does no damage.",
    );
    const summary = `The climber falls ${formatNumber(feet)} ft and takes ${damage} damage.`;
    return { result: { caught: false, feet, damage }, summary, working };
  },

  figures({ might }, { catches, chanceCaught }) {
    if (catches === 0) return [];
    const bars = Array.from({ length: Math.min(catches, might) }, (_, failed) => ({
      label: `Caught at ${10 * (failed + 1)} ft`,
      value: chanceFalling(failed, might) * checkChance(might - failed),
    })).filter(({ value }) => value > 0);
    bars.push({ label: "The ground", value: 1 - chanceCaught });
    return [{ kind: "bars", title: "Where the fall ends", unit: "chance", bars }];
  },
});
