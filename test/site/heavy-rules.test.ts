import { build } from "esbuild";
import { expect, test } from "vitest";
import { catalog } from "../../rules/catalog.ts";
import { lightRules } from "../../rules/light-rules.ts";
import { heavyRolls, heavyRules } from "../../worker/heavy-rules.ts";

const { metafile } = await build({
  entryPoints: ["worker/index.ts"],
  bundle: true,
  write: false,
  metafile: true,
  format: "esm",
  packages: "external",
  logLevel: "silent",
});

/** The files and packages that run when a file is loaded. A dynamic import waits. */
function loadedBy(file) {
  const loaded = new Set([file]);
  for (const each of loaded) {
    for (const { path, kind } of metafile.inputs[each]?.imports ?? []) {
      if (kind !== "dynamic-import") loaded.add(path);
    }
  }
  return [...loaded];
}

test("the worker can load every rule of the catalog", async () => {
  for (const [id, load] of heavyRules) expect((await load()).default.id).toBe(id);
  const known = [...lightRules.map(({ id }) => id), ...heavyRules.keys()];
  expect(known.sort()).toEqual(catalog.map(({ id }) => id).sort());
  const rolled = catalog.filter(({ id, roll }) => roll && heavyRules.has(id));
  expect(heavyRolls).toEqual(rolled.map(({ id }) => id));
});

test.each([
  "worker/index.ts",
  "worker/pages/page.ts",
  "worker/campaigns/gateway.ts",
  "rules/calendar/import.ts",
  "rules/calendar/weather.ts",
  "rules/almanac/daylight.ts",
])("%s runs no astronomy", (file) => {
  expect(loadedBy(file).length).toBeGreaterThan(3);
  expect(loadedBy(file)).not.toContain("astronomy-engine");
});

test.each(["sky", "eclipses"])("calendar/%s runs astronomy, and no importer", (name) => {
  const loaded = loadedBy(`rules/calendar/${name}.ts`);
  expect(loaded).toContain("astronomy-engine");
  expect(loaded.filter((path) => path.startsWith("rules/files/"))).toEqual([]);
});
