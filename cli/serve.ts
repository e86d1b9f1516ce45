import { mkdirSync, mkdtempSync, rmdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { Complaint } from "./complaint.ts";
import { startServer } from "./server.ts";

function checkWritable(data: string): void {
  try {
    mkdirSync(data, { recursive: true });
    rmdirSync(mkdtempSync(join(data, "probe-")));
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new Complaint(`Cannot write to ${data} (${code}). Name another folder with --data.`);
  }
}

/** `candlemark serve [--port 8787] [--data DIR]` */
export async function serve(args: string[]): Promise<void> {
  const { values } = parseArgs({
    args,
    options: {
      port: { type: "string", default: "8787" },
      data: { type: "string", default: ".candlemark" },
    },
  });
  const port = Number(values.port);
  if (!/^\d+$/.test(values.port) || port > 65_535) {
    throw new Complaint(`--port takes a number from 0 to 65535, not "${values.port}".`);
  }
  const data = resolve(values.data);
  checkWritable(data);
  const server = await startServer({ port, data }).catch((error: Error & { code?: string }) => {
    if (error.code !== "ERR_ADDRESS_IN_USE") throw error;
    throw new Complaint(`Port ${port} is in use. Choose another with --port.`);
  });
  console.log(`Candlemark is at ${server.url}/ and keeps campaigns in ${data}`);
}
