import { defineRule } from "../core/rule.ts";
import { wholeField } from "../core/scalars.ts";
import { formatChance, plural } from "../core/words.ts";
import { checkChance, checkRuling, passesCheck, scoreField } from "./check.ts";

/** The chance that three scores are all above 0 after 1, 2, 3… d4s from each, until it is none. */
function chancesToLast(scores: readonly number[]): number[] {
  // The chance that the dice so far total each number or less.
  const atMost = new Array<number>(Math.max(...scores)).fill(1);
  const lasting: number[] = [];
  for (let dice = Math.min(...scores) - 1; dice > 0; dice--) {
    for (let total = atMost.length - 1; total >= 0; total--) {
      let sum = 0;
      for (let face = Math.min(4, total); face > 0; face--) sum += atMost[total - face] as number;
      atMost[total] = sum / 4;
    }
    lasting.push(scores.reduce((chance, score) => chance * (atMost[score - 1] as number), 1));
  }
  return lasting;
}

/** The chance of being alive at the end of each minute. */
function chancesAlive(will: number, scores: readonly number[], minutes: number): number[] {
  const passing = checkChance(will);
  const lasting = chancesToLast(scores);
  const alive: number[] = [];
  // Either the first check passes and all starts afresh a minute later, or the losses begin.
  for (let minute = 0, chance = 1; minute < minutes; minute++) {
    chance = passing * chance + (1 - passing) * (lasting[minute] ?? 0);
    alive.push(chance);
  }
  return alive;
}

export default defineRule({
  id: "skills/drowning",
  title: "Drowning",
  about: "How long a swimmer who has gone under can wait for rescue.",
  rulings: [
    checkRuling,
    "From the minute of the first failure, INT, WIS and CHA each lose their own d4. Death comes when any of them reaches 0.",
  ],
  inputs: {
    will: scoreField("Will save"),
    int: scoreField("INT"),
    wis: scoreField("WIS"),
    cha: scoreField("CHA"),
    minutes: wholeField({ label: "Minutes until rescue", min: 1, max: 240, default: 20 }),
  },
  example: { will: "11", int: "12", wis: "9", cha: "10", minutes: "5" },

  answer({ will, int, wis, cha, minutes }) {
    const chanceAlive = chancesAlive(will, [int, wis, cha], minutes);
    const chanceRescued = chanceAlive.at(-1) as number;
    const even = chanceAlive.findIndex((chance) => chance < 0.5);
    const lowest = Math.min(int, wis, cha);
    const working = [
      `The Will save passes ${formatChance(checkChance(will))} of the time, and is made each minute until it fails.`,
      `From then on each minute takes a d4 from INT, WIS and CHA. The lowest, ${lowest}, reaches 0 on die ${Math.ceil(lowest / 4)} at the soonest and die ${lowest} at the latest.`,
    ];
    if (even >= 0) working.push(`By the end of minute ${even + 1}, death is more likely than not.`);
    return {
      result: { chanceAlive, chanceRescued },
      summary: `The chance of being alive after ${plural(minutes, "minute")} is ${formatChance(chanceRescued)}.`,
      working,
    };
  },

  roll(input, roller) {
    let { int, wis, cha } = input;
    let held = 0;
    while (held < input.minutes && passesCheck(input.will, roller, "Will")) held++;
    const working = [
      held < input.minutes
        ? `The Will save fails in minute ${held + 1}.`
        : "Every Will save passes.",
    ];
    let minutes = held;
    let alive = true;
    while (alive && minutes < input.minutes) {
      minutes++;
      int = Math.max(0, int - roller.roll(4, "INT"));
      wis = Math.max(0, wis - roller.roll(4, "WIS"));
      cha = Math.max(0, cha - roller.roll(4, "CHA"));
      alive = Math.min(int, wis, cha) > 0;
      working.push(`Minute ${minutes} leaves INT ${int}, WIS ${wis} and CHA ${cha}.`);
    }
    return {
      result: { alive, minutes, int, wis, cha },
      summary: alive
        ? `The swimmer is alive after ${plural(minutes, "minute")}, with INT ${int}, WIS ${wis} and CHA ${cha}.`
        : `The swimmer drowns in minute ${minutes}.`,
      working,
    };
  },

  figures({ will, int, wis, cha, minutes }) {
    const alive = chancesAlive(will, [int, wis, cha], 240);
    const hopeless = alive.findIndex((chance) => chance < 0.01);
    const last = hopeless < 0 ? minutes : hopeless + 1;
    const step = Math.ceil(last / 15);
    const bars = [];
    for (let minute = step; minute <= last; minute += step) {
      bars.push({ label: plural(minute, "minute"), value: alive[minute - 1] as number });
    }
    const marked = minutes <= last && minutes % step === 0 ? minutes / step - 1 : undefined;
    return [
      { kind: "bars", title: "The chance of being alive after", unit: "chance", bars, marked },
    ];
  },
});
