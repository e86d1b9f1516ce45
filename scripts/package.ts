// npm runs this before it packs the project or installs it from a git address.
import "./build.ts";
import { appendFileSync, globSync, readFileSync, rmSync } from "node:fs";
import { tool } from "./tool.ts";

rmSync("dist/lib", { recursive: true, force: true });
// Node will not run TypeScript from node_modules.
tool("tsc", "-p", "cli/tsconfig.json");

// tsc leaves `.ts` on an import() that is inside a default export.
for (const file of globSync("dist/lib/**/*.js"))
  if (/import\("[^"]+\.ts"\)/.test(readFileSync(file, "utf8")))
    throw new Error(`${file} imports a .ts file. Give its export a name.`);

// Systems add their types with `declare module`, and tsc drops the imports that lead to those files.
for (const file of globSync("**/*.d.ts", { cwd: "dist/lib/rules" }).sort()) {
  if (!readFileSync(`dist/lib/rules/${file}`, "utf8").includes("declare module")) continue;
  const path = file.replaceAll("\\", "/").replace(/d\.ts$/, "js");
  appendFileSync("dist/lib/rules/index.d.ts", `import "./${path}";\n`);
}
