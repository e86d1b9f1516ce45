import { expect, it } from "vitest";
import { note } from "../../support/campaign-api.ts";
import { api, listen, MINUTE, pass, sleep, useStoppedClock, wipe } from "./harness.ts";

useStoppedClock();

const titles = async (link) => (await link.read()).notes.map(({ title }) => title);

async function withSecretNotes() {
  const table = await api.create();
  const { gm, player } = table;
  await gm.send(["Ada", "Bo"].map((name) => ({ type: "character.add", name })));
  await player.send(note("The table's", { secret: true }));
  const guests = await gm.addLink({ role: "player" });
  await guests.send(note("The guests'", { secret: true }));
  await gm.post("/links/player", { characters: ["Ada"] });
  await player.send(note("Ada's", { secret: true }));
  await (await gm.addLink({ role: "player", characters: ["Bo"] })).send(
    note("Bo's", { secret: true }),
  );
  return table;
}

it("gives each secret note back to its author alone after an import", async () => {
  const { gm, player } = await api.import(await (await withSecretNotes()).gm.read("/export"));
  expect(await titles(player)).toEqual(["The table's"]);
  expect(JSON.stringify(await player.history())).not.toMatch(/Ada's|Bo's|guests'/);
  expect(
    await titles(await gm.addLink({ role: "player", name: "Noor", characters: ["Ada"] })),
  ).toEqual(["Ada's"]);
  expect(await titles(gm)).toHaveLength(4);
});

it("does so after a restore from KV", async () => {
  const { id, gm } = await withSecretNotes();
  await pass(id, 31 * MINUTE);
  await wipe(id);
  const bo = await gm.addLink({ role: "player", name: "Sam", characters: ["Bo"] });
  expect((await bo.read()).notes).toMatchObject([{ title: "Bo's", mine: true }]);
});

it("shows a GM what anyone may see, with no viewer's link", async () => {
  const { gm, player } = await withSecretNotes();
  await gm.delete("/links/viewer");
  expect((await gm.get("?as=anyone")).json).toMatchObject({ role: "viewer", notes: [] });
  expect((await player.get("?as=anyone")).status).toBe(403);
});

it("follows what anyone may see live, with no gap in its revisions", async () => {
  const { gm } = await api.create();
  await gm.delete("/links/viewer");
  const { socket, heard, texts } = await listen(gm, "?as=anyone");
  await gm.send(note("ZEBRA"));
  await gm.send(note("Fair", { secret: false }));
  const messages = await heard();
  expect(messages.map(({ revision }) => revision)).toEqual([1, 2, 3]);
  expect((await gm.read("?as=anyone")).revision).toBe(3);
  expect(texts.at(-1)).toContain("Fair");
  expect(texts.join()).not.toContain("ZEBRA");
  socket.close();
});

it("stores an undo that plays later changes again, and tells those who read them", async () => {
  const { id, gm, player } = await api.create();
  const { change: of } = await gm.send({ type: "clock.advance", by: "1 year" });
  await player.send(note("Fog"));
  const socket = await listen(player);
  const slip = await gm.send({ type: "undo", of });
  await socket.heard();
  expect(JSON.parse(socket.texts.at(-1)).delta.reread).toBe(true);
  socket.socket.close();
  await sleep(id);
  expect((await player.read()).notes).toMatchObject([{ date: "112-1-1" }]);
  expect(await player.history()).toMatchObject([{ date: "1 Meqasay 112" }]);
  await gm.send({ type: "undo", of: slip.change });
  await sleep(id);
  expect((await player.read()).notes).toMatchObject([{ date: "113-1-1" }]);
});

it("discards what no longer applies only after a preview", async () => {
  const { gm } = await api.create();
  const { change: of } = await gm.send(note("Fog"));
  await gm.send({ type: "note.edit", id: "Fog", text: "Thick" });
  expect((await gm.post("/commands", { type: "undo", of })).json).toMatchObject({
    status: 409,
    field: "discard",
  });
  const { json } = await gm.post("/commands?preview=true", { type: "undo", of });
  expect(json.lines.at(-1).text).toMatch(/^No longer applies: Changed the note “Fog”/);
  expect((await gm.post(`/commands?expect=${json.expect}`, { type: "undo", of })).status).toBe(200);
  expect(await titles(gm)).toEqual([]);
});
