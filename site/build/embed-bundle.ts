import { existsSync } from "node:fs";
import { build } from "esbuild";
import type { AnyRule } from "../../rules/core/rule.ts";
import { systemOf, systems } from "../../rules/core/systems.ts";
import { customControls } from "../calculator/custom-controls.ts";

/**
 * An embed's script and styles, to be written into its page. One request, holding one rule,
 * is smaller than the site's shared chunks, and has run before anything is painted.
 */
export async function bundleEmbed(entry: string): Promise<{ script: string; styles: string }> {
  const { outputFiles } = await build({
    stdin: { contents: `import "./site/embed/embed.css"; ${entry}`, resolveDir: process.cwd() },
    bundle: true,
    minify: true,
    charset: "utf8",
    legalComments: "none",
    define: { "import.meta.env.EMBED": "true" },
    outdir: "embed",
    write: false,
  });
  const text = (ending: string): string =>
    outputFiles.find(({ path }) => path.endsWith(ending))?.text ?? "";
  return { script: text(".js"), styles: text(".css") };
}

/** The source of a script that starts one rule's embed. */
export function calculatorEntry({ id, inputs }: AnyRule): string {
  const view = `./site/views/${id}.tsx`;
  const controls = customControls(inputs).filter((name) => existsSync(`site/controls/${name}.tsx`));
  return `
    import { startCalculator } from "./site/embed/calculator.tsx";
    import rule from "./rules/${id}.ts";
    ${existsSync(view) ? `import View from "${view}";` : "const View = undefined;"}
    ${controls.map((name, at) => `import control${at} from "./site/controls/${name}.tsx";`).join("")}
    const controls = { ${controls.map((name, at) => `"${name}": control${at}`)} };
    startCalculator({ rule, View, controls }, ${JSON.stringify(systems[systemOf(id)].source)});`;
}
