import { globSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

test.each([
  ["rules/*/campaign/csv.ts", "rules/files/systems.ts"],
  ["site/systems/*/sheets/index.ts", "site/sheets/systems.ts"],
])("every %s is listed in %s", (pattern, list) => {
  const files = globSync(pattern).map((path) => path.replaceAll("\\", "/").replace(/^\w+/, ".."));
  expect(files.length).toBeGreaterThan(0);
  for (const file of files) expect(readFileSync(list, "utf8")).toContain(`"${file}"`);
});
