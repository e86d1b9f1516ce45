import { catalog } from "../../rules/catalog.ts";
import { type Bundle, bundles } from "../bundles.ts";
import { word } from "../fresh.ts";
import { against, interleave, type Suite } from "../measure.ts";
import { ruleInputs } from "../rule-inputs.ts";
import { type Call, compatibilityDate, startWorkerd, type Workerd } from "../workerd.ts";

/**
 * 13.5 ms, over the 3.6 ms of an empty worker's quickest start on the same machine. Load slows the
 * usual start but hardly the quickest, so a busy machine can only make this harder to meet.
 */
const FIRST_REQUEST = 3.75;

/** A worker that hands `/<name>/<path>` to the isolate of that name, starting it if it is new. */
function spawner(bundle: Bundle): Bundle {
  const entry = `const modules = ${JSON.stringify(bundle)};
  export default { fetch(request, { LOADER }) {
    const [, name, path] = /^.+?\\/\\/.+?\\/(.+?)(\\/.*)/.exec(request.url);
    const worker = () => ({ compatibilityDate: "${compatibilityDate}", mainModule: "index.js", modules });
    return LOADER.get(name, worker).getEntrypoint().fetch("http://localhost" + path, request);
  } }`;
  return { "index.js": entry };
}

function firstAnswer(): Call {
  const isolate = crypto.randomUUID();
  return { path: `/${isolate}/v1/tomes/reading-time?length=${word().length}&condition=50` };
}

/** CPU microseconds on all threads, and on the request's own. */
interface FirstRequest {
  readonly all: number;
  readonly own: number;
}

/** The CPU time of the first request for a rule, with its loading, once an isolate has started. */
async function firstRequest(workerd: Workerd, { path, body }: Call): Promise<FirstRequest> {
  const isolate = `/${crypto.randomUUID()}`;
  const send = (call: Call): Promise<number> =>
    workerd.cpuFor(() => ({ ...call, path: isolate + call.path }), 1)();
  await send({ path: "/v1/truths/feature" });
  const before = workerd.ownThreadMicros();
  const all = await send({ path, body });
  return { all, own: workerd.ownThreadMicros() - before };
}

async function compareStarts(report: Parameters<Suite>[0]): Promise<void> {
  const ours = await startWorkerd(spawner(bundles.ours));
  const usual = await startWorkerd(spawner(bundles.usual));
  const constant = await startWorkerd(spawner(bundles.constant));
  try {
    const cpu = await interleave({
      ours: ours.cpuFor(firstAnswer, 5),
      usual: usual.cpuFor(firstAnswer, 5),
      constant: constant.cpuFor(firstAnswer, 5),
    });
    const name = "A new isolate's first answer";
    report({ name: `${name} / usual stack`, atMost: 0.5, ...against(cpu.ours, cpu.usual) });
    report({ name: `${name} / constant handler`, ...against(cpu.ours, cpu.constant) });
  } finally {
    for (const workerd of [ours, usual, constant]) workerd.stop();
  }
}

const suite: Suite = async (report) => {
  await compareStarts(report);
  const only = new RegExp(process.env.BENCH_RULES ?? "");
  let quickest = Infinity;
  for (const rule of catalog.filter(({ id }) => only.test(id))) {
    const { dearest, usual = () => rule.example } = ruleInputs[rule.id] ?? {};
    for (const name of rule.roll ? [rule.id, `${rule.id}/roll`] : [rule.id]) {
      // Isolates are never freed, so each rule has processes of its own.
      const ours = await startWorkerd(spawner(bundles.ours));
      const constant = await startWorkerd(spawner(bundles.constant));
      const call = (): Call => ({
        path: `/v1/${name}`,
        body: JSON.stringify((dearest ?? usual)()),
      });
      const start = constant.cpuFor(firstAnswer, 1);
      let latest: FirstRequest;
      try {
        const cpu = await interleave({
          async all(): Promise<number> {
            latest = await firstRequest(ours, call());
            return latest.all;
          },
          own: () => latest.own,
          async empty(): Promise<number> {
            for (let left = 4; left > 0; left--) quickest = Math.min(quickest, await start());
            return quickest;
          },
        });
        for (const [what, micros] of [
          ["on its own thread", cpu.own],
          ["on all threads", cpu.all],
        ] as const) {
          report({
            name: `${name}: a first request at its limits, ${what} / an empty worker's start`,
            atMost: FIRST_REQUEST,
            ...against(micros, quickest),
          });
        }
      } finally {
        for (const workerd of [ours, constant]) workerd.stop();
      }
    }
  }
};

export default suite;
