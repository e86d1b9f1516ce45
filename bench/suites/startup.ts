import { bundles } from "../bundles.ts";
import { against, interleave, type Suite } from "../measure.ts";
import { compatibilityDate, startWorkerd } from "../workerd.ts";

/** A worker that hands every request to a new isolate running `bundle`. */
function spawner(bundle: string): string {
  return `const bundle = ${JSON.stringify(bundle)};
  export default { fetch: (request, { LOADER }) => LOADER.get(crypto.randomUUID(), () => ({
    compatibilityDate: "${compatibilityDate}",
    mainModule: "index.js",
    modules: { "index.js": bundle },
  })).getEntrypoint().fetch(request) }`;
}

const suite: Suite = async (report) => {
  const ours = await startWorkerd(spawner(bundles.ours));
  const usual = await startWorkerd(spawner(bundles.usual));
  const constant = await startWorkerd(spawner(bundles.constant));
  const call = (index: number): { path: string } => ({
    path: `/v1/tomes/reading-time?length=${index + 1}&condition=50`,
  });
  try {
    const cpu = await interleave({
      ours: ours.cpuFor(call, 5),
      usual: usual.cpuFor(call, 5),
      constant: constant.cpuFor(call, 5),
    });
    const name = "A new isolate's first answer";
    report({ name: `${name} / usual stack`, atMost: 0.5, ...against(cpu.ours, cpu.usual) });
    report({ name: `${name} / constant handler`, ...against(cpu.ours, cpu.constant) });
  } finally {
    for (const workerd of [ours, usual, constant]) workerd.stop();
  }
};

export default suite;
