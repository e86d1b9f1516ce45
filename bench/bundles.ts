import { readFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { dist } from "../cli/server.ts";

/** The workers that are compared, each as one minified module. */
export const bundles = {
  /** The runtime's floor. */
  constant: `export default { fetch: () => Response.json({ hours: 20.8 }) }`,
  ours: readFileSync(join(dist, "worker", "index.js"), "utf8"),
  usual: buildSync({
    entryPoints: [join(import.meta.dirname, "peers", "usual-stack.ts")],
    bundle: true,
    minify: true,
    format: "esm",
    conditions: ["workerd", "worker", "browser"],
    write: false,
  }).outputFiles[0]?.text as string,
};
