import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { systemOf } from "../../rules/core/systems.ts";
import { assetPaths, type LoadAsset } from "./assets.ts";
import type { RulesOf } from "./job.ts";

// What the command and the build supply to a job. site/print has the browser's.

const { resolve } = createRequire(import.meta.url);

export const fromDisk: LoadAsset = (name) => readFile(resolve(assetPaths[name]));

export const fromCatalog: RulesOf = async (system) => {
  const { catalog } = await import("../../rules/catalog.ts");
  return catalog.filter(({ id }) => systemOf(id) === system);
};
