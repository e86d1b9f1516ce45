import { Complaint, plainly } from "./complaint.ts";

const usage = `Usage:
  candlemark serve [--port 8787] [--data DIR]`;

const [command, ...args] = process.argv.slice(2);

// Each command loads only what it needs.
await plainly(async () => {
  if (command === "serve") await (await import("./serve.ts")).serve(args);
  else if (command === undefined || /^(help|-h|--help)$/.test(command)) console.log(usage);
  else throw new Complaint(`There is no command "${command}".\n${usage}`);
});
