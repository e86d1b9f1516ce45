// npm run bench [-- SUITE…] [--no-build]
import { readdirSync } from "node:fs";
import { arch, cpus } from "node:os";
import { parseArgs } from "node:util";
import type { Finding, Suite } from "./measure.ts";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { "no-build": { type: "boolean" } },
});
const known = readdirSync(new URL("suites", import.meta.url)).map((file) => file.slice(0, -3));
const unknown = positionals.find((name) => !known.includes(name));
if (unknown) {
  console.error(`There is no suite "${unknown}". Choose from: ${known.join(", ")}.`);
  process.exit(1);
}
if (!values["no-build"]) await import("../scripts/build.ts");

function report({ name, ratio, atMost, atLeast, detail }: Finding): void {
  const target = atMost ? `≤ ${atMost}` : atLeast ? `≥ ${atLeast}` : "";
  const missed = !(ratio <= (atMost ?? Infinity) && ratio >= (atLeast ?? 0));
  console.log(
    `| ${name} | ${ratio.toFixed(2)} | ${target}${missed ? " **missed**" : ""} | ${detail} |`,
  );
}

console.log(`Node ${process.versions.node}, ${arch()}, ${cpus().length} cores`);
for (const name of positionals.length > 0 ? positionals : known) {
  console.log(`\n## ${name}\n\n| What | Ratio | Target | Behind it |\n|---|--:|---|---|`);
  const suite: Suite = (await import(`./suites/${name}.ts`)).default;
  await suite(report);
}
