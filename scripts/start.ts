import "./build.ts";
import { plainly } from "../cli/complaint.ts";
import { serve } from "../cli/serve.ts";

await plainly(() => serve(process.argv.slice(2)));
