import { globSync } from "node:fs";
import { build } from "esbuild";
import { expect, test } from "vitest";
import { commands } from "../../rules/campaign/index.ts";

test("every command of the engine is sent from some screen", async () => {
  // Bundling leaves out whatever no tab reaches, and the engine's own declarations stay outside.
  const { outputFiles } = await build({
    entryPoints: globSync(["site/systems/*/index.ts", "site/campaign/shell/CampaignPage.tsx"]),
    bundle: true,
    write: false,
    outdir: "unused",
    format: "esm",
    packages: "external",
    external: ["*.css", "*?url", "./rules/*", "./site/print/*", "./site/files/FileDrop.tsx"],
    logLevel: "silent",
  });
  const screens = outputFiles.map(({ text }) => text).join("\n");
  const isSent = (type: string) => screens.includes(`"${type}"`);
  expect(Object.keys(commands).filter((type) => !isSent(type))).toEqual([]);
});
