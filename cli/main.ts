import { Complaint, reportErrors } from "./complaint.ts";

const usage = `Usage:
  candlemark serve [--port 8787] [--data DIR]
  candlemark print <sheet> [FILE] [-o OUT] [--paper a4|letter] [--audience player|gm]
  candlemark print --help`;

const [command, ...args] = process.argv.slice(2);

// Each command loads only what it needs.
await reportErrors(async () => {
  if (command === "serve") await (await import("./serve.ts")).serve(args);
  else if (command === "print") await (await import("./print.ts")).print(args);
  else if (command === undefined || /^(help|-h|--help)$/.test(command)) console.log(usage);
  else throw new Complaint(`There is no command "${command}".\n${usage}`);
});
