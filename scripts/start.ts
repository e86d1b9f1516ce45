import "./build.ts";
import { reportErrors } from "../cli/complaint.ts";
import { serve } from "../cli/serve.ts";

await reportErrors(() => serve(process.argv.slice(2)));
