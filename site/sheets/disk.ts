import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { assetPaths, type LoadAsset } from "./assets.ts";

const { resolve } = createRequire(import.meta.url);

/** Loads assets from the installed packages. For Node only. */
export const fromDisk: LoadAsset = (name) => readFile(resolve(assetPaths[name]));
