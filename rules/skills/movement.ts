import type { Input } from "../core/field.ts";
import { Refusal } from "../core/refusal.ts";
import { defineRule } from "../core/rule.ts";
import { choiceField, flagField, numberField } from "../core/scalars.ts";
import { capitalised, formatChance, formatNumber, plural } from "../core/words.ts";
import { formatHours } from "../time/format.ts";
import { checkChance, checkRuling, levelField, passesCheck, scoreField } from "./check.ts";

/** `feet` is the distance in a minute for each level. */
export const movementSkills = {
  climb: { ability: "STR", feet: 10, failure: "a fall" },
  swim: { ability: "CON", feet: 30, failure: "the start of drowning" },
  dive: { ability: "CON", feet: 10, failure: "the start of drowning" },
  stalk: { ability: "DEX", feet: 20, failure: "a noise" },
};

/** What each armour divides a speed by. */
export const armours = { none: 1, leather: 1, chain: 2, plate: 4 };

const MOST_ROLLED_MINUTES = 600;

function optionsOf<K extends string>(table: Record<K, unknown>): { value: K; label: string }[] {
  return (Object.keys(table) as K[]).map((value) => ({ value, label: capitalised(value) }));
}

export const armourField = choiceField({
  label: "Armour",
  options: optionsOf(armours),
  default: "none",
});

const inputs = {
  skill: choiceField({ label: "Skill", options: optionsOf(movementSkills) }),
  level: levelField,
  feet: numberField({
    label: "Distance",
    help: "For a dive, the depth.",
    min: 0.1,
    max: 1_000_000,
    unit: "ft",
  }),
  ability: scoreField("Ability score", 10, "STR to climb, CON to swim or dive, DEX to stalk."),
  armour: armourField,
  sprint: flagField({
    label: "Sprint",
    help: "Twice the speed, for 1d4 stones of fatigue a minute.",
  }),
};

interface Pace {
  readonly feetPerMinute: number;
  readonly distance: number;
  readonly minutes: number;
  /** Minutes that need no check. */
  readonly free: number;
  readonly checks: number;
}

function paceOf({ skill, level, feet, armour, sprint }: Input<typeof inputs>): Pace {
  const feetPerMinute = (level * movementSkills[skill].feet * (sprint ? 2 : 1)) / armours[armour];
  const distance = skill === "dive" ? 2 * feet : feet;
  const minutes = distance / feetPerMinute;
  const free = skill === "stalk" ? 0 : 1;
  return { feetPerMinute, distance, minutes, free, checks: Math.ceil(minutes) - free };
}

function explainPace({ skill, level, armour, sprint }: Input<typeof inputs>, pace: Pace): string[] {
  const slowed = armours[armour] > 1 ? `, divided by ${armours[armour]} for ${armour}` : "";
  const checks = plural(pace.checks, `${movementSkills[skill].ability} check`);
  return [
    `Level ${level} at ${movementSkills[skill].feet} ft a level${slowed}${sprint ? ", doubled by the sprint" : ""}: ${formatNumber(pace.feetPerMinute)} ft a minute.`,
    `${formatNumber(pace.distance)} ft${skill === "dive" ? ", down and back," : ""} takes ${formatHours(pace.minutes / 60)}.`,
    pace.free > 0
      ? `The first minute is free, and each later one that is begun needs a check: ${checks}.`
      : `Stalking has no free minute, so each one that is begun needs a check: ${checks}.`,
  ];
}

export default defineRule({
  id: "skills/movement",
  title: "Climb, swim, dive or stalk",
  about: "The time, checks and fatigue that a distance takes.",
  rulings: [
    checkRuling,
    "Each check that is passed costs a stone of fatigue, the free minute being the one that the post excuses. A sprint costs 1d4 more for each minute begun.",
  ],
  inputs,
  example: { skill: "climb", level: "3", feet: "90", ability: "12" },

  settle(input) {
    if (input.skill !== "stalk" || !input.sprint) return input;
    throw new Refusal(
      "against-rules",
      "sprint",
      "Nobody can stalk at a sprint.",
      "Turn sprint off.",
    );
  },

  answer(input) {
    const pace = paceOf(input);
    const { feetPerMinute, minutes, checks } = pace;
    const each = checkChance(input.ability);
    const chance = each ** checks;
    const sprinted = input.sprint ? Math.ceil(minutes) : 0;
    const meanFatigue = input.skill === "stalk" ? 0 : checks + 2.5 * sprinted;
    const working = explainPace(input, pace);
    if (checks > 0) {
      working.push(
        `Each passes ${formatChance(each)} of the time. A failure is ${movementSkills[input.skill].failure}.`,
      );
    }
    if (meanFatigue > 0) {
      working.push(
        `Success costs ${plural(checks, "stone")} of fatigue for the checks${input.sprint ? ` and ${sprinted}d4 for the sprint, ${formatNumber(meanFatigue)} on average` : ""}.`,
      );
    }
    const odds =
      checks > 0
        ? ` and ${plural(checks, "check")}, and succeeds ${formatChance(chance)} of the time`
        : ", with no check";
    return {
      result: { feetPerMinute, minutes, checks, chance, meanFatigue },
      summary: `The ${input.skill} takes ${formatHours(minutes / 60)}${odds}.`,
      working,
    };
  },

  roll(input, roller) {
    const { skill } = input;
    const pace = paceOf(input);
    if (pace.minutes > MOST_ROLLED_MINUTES) {
      const reason = `That takes ${formatHours(pace.minutes / 60)}, and a roll covers at most ${MOST_ROLLED_MINUTES / 60} hours.`;
      throw new Refusal("bad-input", "feet", reason, "Roll it in shorter stretches.");
    }
    const { ability, failure } = movementSkills[skill];
    let passed = 0;
    while (passed < pace.checks && passesCheck(input.ability, roller, ability)) passed++;
    const success = passed === pace.checks;
    // A check opens its minute, so a failure comes where the last whole minute ended.
    const minutes = success ? pace.minutes : pace.free + passed;
    const feet = success ? pace.distance : minutes * pace.feetPerMinute;
    let fatigue = skill === "stalk" ? 0 : passed;
    if (input.sprint)
      for (let minute = 0; minute < minutes; minute++) fatigue += roller.roll(4, "fatigue");
    const working = explainPace(input, pace);
    if (pace.checks > 0) {
      working.push(
        `At ${input.ability} or under, ${success ? "every check passes" : `check ${passed + 1} fails`}.`,
      );
    }
    const tired = fatigue > 0 ? `, with ${plural(fatigue, "stone")} of fatigue` : "";
    return {
      result: { success, passed, minutes, feet, fatigue },
      summary: success
        ? `The ${skill} succeeds in ${formatHours(minutes / 60)}${tired}.`
        : `After ${formatNumber(feet)} ft comes ${failure}${tired}.`,
      working,
    };
  },

  figures(input) {
    const { feetPerMinute, distance, free, checks } = paceOf(input);
    if (checks === 0) return [];
    const minutes = checks + free;
    const rows = Math.min(minutes, 10);
    const bars = Array.from({ length: rows }, (_, row) => {
      const minute = Math.ceil((minutes * (row + 1)) / rows);
      return {
        label: `${formatNumber(Math.min(distance, minute * feetPerMinute))} ft`,
        value: checkChance(input.ability) ** (minute - free),
      };
    });
    return [
      {
        kind: "bars",
        title: "The chance of getting this far",
        unit: "chance",
        bars,
        marked: rows - 1,
      },
    ];
  },
});
