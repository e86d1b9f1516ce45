import { answer } from "../../rules/core/rule.ts";
import plan from "../../rules/study/plan.ts";
import { between, many } from "../fresh.ts";
import { against, cpuOf, interleave, type Suite } from "../measure.ts";

/** Plans through libraries of `books` books, whose levels range as widely as they are many. */
function planning(books: number): () => Promise<number> {
  const book = (): string => {
    const comprehension = between(0, books);
    return `${comprehension}/${comprehension + between(3, 12)}`;
  };
  const inputs = many(200, () => ({
    score: 3,
    target: 300,
    books: ["0/9", ...many(books - 1, book)],
  }));
  return cpuOf((call) => answer(plan, inputs[call % inputs.length] ?? {}), 40_000 / books);
}

const suite: Suite = async (report) => {
  const cpu = await interleave({ small: planning(20), large: planning(200) });
  const name = "A study plan, with ten times the books and levels";
  report({ name, atMost: 11, ...against(cpu.large, cpu.small) });
};

export default suite;
