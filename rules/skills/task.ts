import { defineRule } from "../core/rule.ts";
import { choiceField, wholeField } from "../core/scalars.ts";
import { capitalised, formatChance, formatNumber, plural } from "../core/words.ts";
import { checkRuling, levelField, populationField, scoreField } from "./check.ts";
import {
  formatFullTime,
  formatWork,
  hasteTarget,
  NEIGHBOURHOOD,
  passesTask,
  type Task,
  type TaskSkill,
  taskChance,
  taskSeconds,
  taskSkills,
} from "./haste.ts";

export const taskFields = {
  skill: choiceField({
    label: "Skill",
    options: (Object.keys(taskSkills) as TaskSkill[]).map((value) => ({
      value,
      label: capitalised(value),
    })),
  }),
  level: levelField,
  ability: scoreField(
    "Ability score",
    10,
    "INT for Tinkering, WIS for Tracking, CHA for Procurement.",
  ),
  halvings: wholeField({
    label: "Times halved",
    help: "0 is unhurried, and sure.",
    min: 0,
    max: 12,
    default: 0,
  }),
  population: { ...populationField, help: "For Procurement.", default: 1000 },
};

function explainTask(task: Task): string[] {
  const { skill, level, ability, halvings, population } = task;
  const working = [
    `At level ${level}, ${capitalised(skill)} is sure to succeed in ${formatFullTime(skill, level)}.`,
  ];
  if (skill === "procurement" && population < 1000) {
    working.push(
      `That is for 1,000 people. For ${population} it shrinks in proportion, to ${formatWork(taskSeconds(task, 0))}.`,
    );
  } else if (skill === "procurement" && population > NEIGHBOURHOOD) {
    working.push(`Among ${formatNumber(population)} people, that covers one neighbourhood.`);
  }
  if (halvings > 0) {
    const penalty = halvings > 1 ? ` at −${5 * (halvings - 1)}` : "";
    working.push(
      `With ${plural(halvings, "halving")} it takes ${formatWork(taskSeconds(task))}, and a check of ${taskSkills[skill].ability}${penalty}: ${formatNumber(hasteTarget(ability, halvings))} or under on a d20.`,
      `A failure ${taskSkills[skill].failure}.`,
    );
  }
  return working;
}

export const erratum =
  "Level 8 takes 8 minutes. The post's example says 7, against its own rule and its other two examples.";

export default defineRule({
  id: "skills/task",
  title: "Tinkering, Tracking or Procurement",
  about: "The time that a task takes, and the odds at every degree of haste.",
  rulings: [
    checkRuling,
    "A round is 6 seconds and a turn is 10 minutes.",
    erratum,
    "Procurement never takes less than 4 hours in a town of 1,000.",
  ],
  inputs: taskFields,
  example: { skill: "tinkering", level: "3", ability: "14", halvings: "1" },

  answer(task) {
    const haste: { halvings: number; seconds: number; chance: number }[] = [];
    for (let halvings = 0; ; halvings++) {
      const chance = taskChance(task.ability, halvings);
      if (chance === 0 && halvings > task.halvings) break;
      haste.push({ halvings, seconds: taskSeconds(task, halvings), chance });
    }
    const seconds = taskSeconds(task);
    const chance = taskChance(task.ability, task.halvings);
    let odds = `and succeeds ${formatChance(chance)} of the time`;
    if (chance === 1) odds = "and is sure to succeed";
    if (chance === 0) odds = "but in such haste it cannot succeed";
    return {
      result: { seconds, chance, haste },
      summary: `The work takes ${formatWork(seconds)}, ${odds}.`,
      working: explainTask(task),
    };
  },

  roll(task, roller) {
    const seconds = taskSeconds(task);
    const success = passesTask(task, roller);
    return {
      result: { success, seconds },
      summary: `After ${formatWork(seconds)}, the attempt ${success ? "succeeds" : `fails, and ${taskSkills[task.skill].failure}`}.`,
      working: explainTask(task),
    };
  },
});
