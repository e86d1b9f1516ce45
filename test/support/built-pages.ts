import { globSync } from "node:fs";
import { join } from "node:path";
import { dist } from "../../cli/server.ts";

/** The path of every page that was built. */
export const builtPages = globSync("**/*.html", { cwd: join(dist, "site") })
  .map((file) => `/${file.replaceAll("\\", "/").replace(/index\.html$|\.html$/, "")}`)
  .sort();
