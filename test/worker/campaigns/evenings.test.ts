import { expect, it } from "vitest";
import { applyDelta } from "../../../rules/campaign/index.ts";
import { evenings } from "../../support/evenings.ts";
import { api, listen, sleep, useStoppedClock } from "./harness.ts";

useStoppedClock();

it.each(evenings)("plays $name", async ({ creation, play }) => {
  const table = await api.create(creation);
  const followers = [];
  for (const link of [table.gm, table.player]) {
    followers.push({ link, start: await link.read(), ...(await listen(link)) });
  }
  await play({
    send: (commands, role = "gm") => table[role].send(commands),
    preview: (commands) => table.gm.send(commands, "?preview=true"),
    // A table is mostly talk, so the object has usually slept since the last change.
    view: (role = "gm") => sleep(table.id).then(() => table[role].read()),
  });

  for (const { link, start, heard } of followers) {
    const changes = (await heard()).filter(({ type }) => type === "change");
    const followed = changes.reduce(
      (view, { delta = {} }) => ({ ...applyDelta(view, delta), revision: view.revision + 1 }),
      start,
    );
    expect(followed).toEqual(await link.read());
  }
  const copy = await api.import(await table.gm.read("/export"));
  expect(await copy.player.read()).toEqual({ ...(await table.player.read()), revision: 1 });
});
