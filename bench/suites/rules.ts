import { catalog } from "../../rules/catalog.ts";
import type { Given } from "../../rules/core/inputs.ts";
import { bundles } from "../bundles.ts";
import { word } from "../fresh.ts";
import { against, type Finding, median, type Suite } from "../measure.ts";
import { ruleInputs } from "../rule-inputs.ts";
import { type Call, startWorkerd } from "../workerd.ts";

function get(path: string, given: Given): Call {
  const texts = Object.entries(given).map(([name, value]) => [
    name,
    typeof value === "object" ? JSON.stringify(value) : `${value}`,
  ]);
  const query = `${new URLSearchParams(texts)}`;
  // Past what an address can hold, people POST.
  return query.length < 8000 ? { path: `${path}?${query}` } : { path, body: JSON.stringify(given) };
}

type Sampler = () => Promise<number>;

/** Short turns, so that each of our samples has one of the other's from the same moment. */
async function compare(
  ours: Sampler,
  other: Sampler,
  rounds = 41,
): Promise<Pick<Finding, "ratio" | "detail">> {
  const pairs: [number, number][] = [];
  while (pairs.length < rounds) pairs.push([await ours(), await other()]);
  const { detail } = against(median(pairs.map(([a]) => a)), median(pairs.map(([, b]) => b)));
  return { ratio: median(pairs.map(([a, b]) => a / b)), detail };
}

const suite: Suite = async (report) => {
  const ours = await startWorkerd(bundles.ours);
  const usual = await startWorkerd(bundles.usual);
  const constant = await startWorkerd(bundles.constant);
  const floor = constant.cpuFor(() => ({ path: "/" }), 100);
  const only = new RegExp(process.env.BENCH_RULES ?? "");
  try {
    await constant.cpuFor(() => ({ path: "/" }), 5000, true)();
    for (const rule of catalog.filter(({ id }) => only.test(id))) {
      const {
        closed,
        dearest,
        cases = {},
        ...inputs
      } = ruleInputs[rule.id] ?? { usual: () => rule.example };
      for (const name of rule.roll ? [rule.id, `${rule.id}/roll`] : [rule.id]) {
        const path = `/v1/${name}`;
        const rolled = name !== rule.id;
        const seeded = (given: Given): Given =>
          rolled ? { ...given, seed: word() + word() } : given;
        const call = (): Call => get(path, seeded(inputs.usual()));
        const formula = closed && !rolled;
        // An isolate that has been serving for a while has compiled its hot code.
        await ours.cpuFor(call, formula ? 6000 : 1000, true)();
        const sample = ours.cpuFor(call, 100);
        report({
          name,
          atMost: inputs.atMost ?? (formula ? 1.6 : 5),
          ...(await compare(sample, floor, formula ? 41 : 15)),
        });
        if (formula) {
          const crowdedFloor = constant.cpuFor(() => ({ path: "/" }), 200, true);
          report({
            name: `${name}, eight at a time`,
            ...(await compare(ours.cpuFor(call, 200, true), crowdedFloor, 15)),
          });
          await usual.cpuFor(call, 3000, true)();
          report({
            name: `${name} / usual stack`,
            atMost: 0.5,
            ...(await compare(sample, usual.cpuFor(call, 100), 15)),
          });
        }
        for (const [what, [atMost, given]] of Object.entries(cases)) {
          const call = (): Call => get(path, seeded(given()));
          await ours.cpuFor(call, 1000, true)();
          report({
            name: `${name}, ${what}`,
            atMost,
            ...(await compare(ours.cpuFor(call, 50), floor, 15)),
          });
        }
        if (!dearest) continue;
        const post = (): Call => ({ path, body: JSON.stringify(seeded(dearest())) });
        await ours.cpuFor(post, 20)();
        report({
          name: `${name}, at its limits`,
          atMost: 75,
          ...(await compare(ours.cpuFor(post, 10), floor, 11)),
        });
      }
    }
  } finally {
    for (const workerd of [ours, usual, constant]) workerd.stop();
  }
};

export default suite;
