import { resolve } from "node:path";
import type { Plugin } from "vite";
import { catalog } from "../../rules/catalog.ts";

const NAME = "virtual:rule-loaders";

/** A lazy import for each rule in the catalog. A glob would also make chunks of their parts. */
export function ruleLoaders(): Plugin {
  const entries = catalog.map(
    ({ id }) => `"${id}": () => import(${JSON.stringify(resolve(`rules/${id}.ts`))})`,
  );
  return {
    name: NAME,
    resolveId: (id) => (id === NAME ? `\0${NAME}` : undefined),
    load: (id) => (id === `\0${NAME}` ? `export default {${entries}}` : undefined),
  };
}
