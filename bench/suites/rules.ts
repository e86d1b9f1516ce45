import { catalog } from "../../rules/catalog.ts";
import type { Given } from "../../rules/core/inputs.ts";
import { bundles } from "../bundles.ts";
import { word } from "../fresh.ts";
import { against, interleave, type Suite } from "../measure.ts";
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

const suite: Suite = async (report) => {
  const ours = await startWorkerd(bundles.ours);
  const usual = await startWorkerd(bundles.usual);
  const constant = await startWorkerd(bundles.constant);
  const floor = constant.cpuFor(() => ({ path: "/" }), 400);
  const only = new RegExp(process.env.BENCH_RULES ?? "");
  try {
    for (const rule of catalog.filter(({ id }) => only.test(id))) {
      const inputs = ruleInputs[rule.id] ?? { usual: () => rule.example };
      for (const name of rule.roll ? [rule.id, `${rule.id}/roll`] : [rule.id]) {
        const path = `/v1/${name}`;
        const rolled = name !== rule.id;
        const seeded = (given: Given): Given =>
          rolled ? { ...given, seed: word() + word() } : given;
        const call = (): Call => get(path, seeded(inputs.usual()));
        const closed = inputs.closed && !rolled;
        const samplers = {
          floor,
          ours: ours.cpuFor(call, 400),
          usual: closed ? usual.cpuFor(call, 200) : (): number => 0,
        };
        // An isolate that has been serving for a while has compiled its hot code.
        await interleave(samplers, 6);
        const cpu = await interleave(samplers, 11);
        report({ name, atMost: closed ? 1.5 : 5, ...against(cpu.ours, cpu.floor) });
        if (closed)
          report({ name: `${name} / usual stack`, atMost: 0.5, ...against(cpu.ours, cpu.usual) });
        const { dearest } = inputs;
        if (!dearest) continue;
        const post = (): Call => ({ path, body: JSON.stringify(seeded(dearest())) });
        const limit = await interleave({ floor, ours: ours.cpuFor(post, 20) });
        report({ name: `${name}, at its limits`, atMost: 75, ...against(limit.ours, limit.floor) });
      }
    }
  } finally {
    for (const workerd of [ours, usual, constant]) workerd.stop();
  }
};

export default suite;
