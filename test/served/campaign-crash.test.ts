import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { campaignApi, note, titlesIn } from "../support/campaign-api.ts";

const [WRITERS, EACH, KILLS] = [8, 30, [60, 150]];

/** `candlemark serve` in a process group of its own, so that workerd dies with it. */
async function serve(data) {
  const args = ["cli/main.ts", "serve", "--port", "0", "--data", data];
  const child = spawn(process.execPath, args, {
    detached: true,
    stdio: ["ignore", "pipe", "inherit"],
  });
  const [line] = await once(child.stdout, "data");
  async function kill() {
    process.kill(-child.pid, "SIGKILL");
    await once(child, "exit");
  }
  return { url: /http:\/\/[\d.:]+/.exec(line)[0], kill };
}

it.skipIf(process.platform === "win32")(
  "loses and doubles nothing when eight writers send everything twice and the server is killed",
  async () => {
    const data = mkdtempSync(join(tmpdir(), "candlemark-"));
    let server = serve(data);
    onTestFinished(async () => {
      await (await server).kill();
      rmSync(data, { recursive: true });
    });
    const api = campaignApi(async (path, init) => fetch((await server).url + path, init));
    const { gm } = await api.create();
    await gm.send({ type: "character.add", name: "Ada" });

    const other = await gm.addLink({ role: "gm" });

    let [acknowledged, cutOff] = [0, 0];
    async function untilAnswered(link, commands, key) {
      for (let tries = 0; tries < 20; tries++) {
        const reply = await link
          .post("/commands", commands, { "idempotency-key": key })
          .catch(() => void cutOff++);
        if (reply) return reply;
      }
      throw new Error("The server did not come back.");
    }
    async function write(writer) {
      const [link, receipts] = [writer % 2 ? gm : other, []];
      for (let turn = 0; turn < EACH; turn++) {
        const title = `${writer}.${turn}`;
        const commands = [
          note(title, { secret: false }),
          { type: "grant.give", character: "Ada", amount: 1 },
        ];
        const send = () => untilAnswered(link, commands, title);
        // Half send their two copies at once, and half one after the other.
        const [first, second] =
          writer < 4 ? await Promise.all([send(), send()]) : [await send(), await send()];
        expect([first.status, second.text], first.text).toEqual([200, first.text]);
        receipts.push({ title, change: first.json.change });
        if (KILLS.includes(++acknowledged))
          server = server.then(({ kill }) => kill()).then(() => serve(data));
      }
      return receipts;
    }
    const receipts = (
      await Promise.all(Array.from({ length: WRITERS }, (_, writer) => write(writer)))
    ).flat();

    expect(cutOff).toBeGreaterThan(0);
    const view = await gm.read();
    expect(titlesIn(view)).toEqual(receipts.map(({ title }) => title).sort());
    expect([view.revision, view.characters[0].grant]).toEqual([2 + WRITERS * EACH, WRITERS * EACH]);
    const logged = (await gm.history()).slice(0, -1).map(({ id }) => id);
    expect(logged.sort()).toEqual(receipts.map(({ change }) => change).sort());
  },
);
