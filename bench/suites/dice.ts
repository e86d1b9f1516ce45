import { DiceRoll } from "@dice-roller/rpg-dice-roller";
import { parseDice } from "../../rules/dice/notation.ts";
import { rollDice } from "../../rules/dice/roll.ts";
import { createRoller } from "../../rules/dice/roller.ts";
import { between, many, oneOf } from "../fresh.ts";
import { against, cpuOf, interleave, type Suite } from "../measure.ts";
import { usualNotation } from "../rule-inputs.ts";

function notation(terms: number, dice: number): string {
  const term = (): string => `${between(1, dice)}d${oneOf(4, 6, 8, 10, 12, 20)}`;
  return `${many(terms, term).join("+")}${oneOf("+", "-")}${between(1, 9)}`;
}

const suite: Suite = async (report) => {
  const sizes = {
    "a few dice": () => notation(1, 4),
    "up to 40 dice": () => notation(4, 10),
    "the whole notation": () => oneOf(...usualNotation.slice(0, -1))(),
  };
  for (const [size, fresh] of Object.entries(sizes)) {
    const texts = many(5000, fresh);
    const text = (call: number): string => texts[call % texts.length] as string;
    // The peer seeds its generator once. Ours is seeded afresh for every 100 rolls.
    let roller = createRoller("");
    const cpu = await interleave({
      peer: cpuOf((call) => new DiceRoll(text(call)).total, 2000),
      ours: cpuOf((call) => {
        if (call % 100 === 0) roller = createRoller(`${call}`);
        return rollDice(parseDice(text(call)), roller, "total");
      }, 20_000),
      seeded: cpuOf(
        (call) => rollDice(parseDice(text(call)), createRoller(`${call}`), "total"),
        20_000,
      ),
    });
    const name = `rpg-dice-roller / ours, parsing and rolling ${size}`;
    report({ name, atLeast: 10, ...against(cpu.peer, cpu.ours) });
    report({
      name: "The same, with a new seed for each of our rolls",
      ...against(cpu.peer, cpu.seeded),
    });
  }
};

export default suite;
