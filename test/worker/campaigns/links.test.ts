import { describe, expect, it } from "vitest";
import { applyDelta } from "../../../rules/campaign/index.ts";
import { LIMITS } from "../../../rules/sharing/limits.ts";
import { note, titlesIn } from "../../support/campaign-api.ts";
import { api, listen, sleep, useStoppedClock } from "./harness.ts";

useStoppedClock();

async function withCharacters() {
  const table = await api.create();
  const { made } = await table.gm.send(
    ["Ada", "Bram"].map((name) => ({ type: "character.add", name })),
  );
  return { ...table, ada: made[0].id };
}

describe("links", () => {
  it("are listed without their keys", async () => {
    const { gm, ada } = await withCharacters();
    const own = await gm.addLink({ role: "player", name: "Noor", characters: ["Ada"] });
    expect((await gm.read("/sharing")).links).toEqual([
      { id: "gm", role: "gm", name: "GM", characters: [] },
      { id: "player", role: "player", name: "Players", characters: [] },
      { id: "viewer", role: "viewer", name: "Viewers", characters: [] },
      { id: own.link, role: "player", name: "Noor", characters: [ada] },
    ]);
  });

  it("each get as much of the weather as they may know", async () => {
    const { gm, player } = await api.create();
    await gm.send({ type: "place.add", name: "The ford", latitude: 12 });
    const week = "/weather?date=2+days+ago&days=7";
    const { days } = await gm.read(week);
    expect(days).toHaveLength(7);
    expect((await player.read(week)).days).toEqual(days.slice(0, 3));
    expect((await gm.read(`${week}&as=anyone`)).days).toEqual(days.slice(0, 3));
    const statuses = [`${week}&as=gm`, "/weather?days=1001", "/weather?place=Ys"].map(
      async (path) => (await player.get(path)).status,
    );
    expect(await Promise.all(statuses)).toEqual([403, 422, 404]);
  });

  it("give a character to its own player, and back to the table when revoked", async () => {
    const { gm, player } = await withCharacters();
    const own = await gm.addLink({ role: "player", characters: ["Ada"] });
    const acts = async (link, id) =>
      (await link.post("/commands", { type: "character.edit", id, studyHours: 4 })).status;
    expect([await acts(own, "Ada"), await acts(own, "Bram")]).toEqual([200, 403]);
    expect([await acts(player, "Ada"), await acts(player, "Bram")]).toEqual([403, 200]);
    const { headers } = await player.get();
    await gm.delete(`/links/${own.link}`);
    expect([
      await acts(own, "Ada"),
      (await player.get("", { "if-none-match": headers.etag })).status,
    ]).toEqual([404, 200]);
    expect(await acts(player, "Ada")).toBe(200);
  });

  it("move no player's revision when a hidden character is given out", async () => {
    const { gm, player } = await withCharacters();
    await gm.send({ type: "character.add", name: "The stranger", secret: true });
    const before = await player.get();
    await gm.addLink({ role: "player", characters: ["The stranger"] });
    expect(await player.get()).toEqual(before);
  });

  it("keep a removed character through an edit, for when the removal is undone", async () => {
    const { gm, ada } = await withCharacters();
    const own = await gm.addLink({ role: "player", characters: ["ada"] });
    await gm.send({ type: "character.remove", id: ada });
    expect((await gm.post(`/links/${own.link}`, { characters: [ada, "Bram"] })).status).toBe(200);
    await gm.send({ type: "undo" });
    expect((await own.read()).characters.map(({ mine }) => mine)).toEqual([true, true]);
  });

  it("can be renamed, which their holders hear of", async () => {
    const { gm, player } = await api.create();
    const { heard } = await listen(player);
    await gm.post("/links/player", { name: "Thursday" });
    expect((await heard()).at(-1)).toEqual({ type: "revision", revision: 2 });
    expect(await player.read()).toMatchObject({ revision: 2, link: { name: "Thursday" } });
  });

  it("refuse bad input, a 51st link and the loss of the last GM", async () => {
    const { gm } = await withCharacters();
    const bad = [
      {},
      [],
      { role: "king" },
      { role: "gm", characters: ["Ada"] },
      { role: "player", characters: ["Eve"] },
    ];
    for (const input of bad) expect((await gm.post("/links", input)).status).toBe(422);
    expect((await gm.delete("/links/gm")).status).toBe(422);
    expect((await gm.delete("/links/nobody")).status).toBe(404);
    const heir = await gm.addLink({ role: "gm" });
    expect((await gm.delete("/links/gm")).status).toBe(200);
    for (let links = 3; links < LIMITS.links; links++) await heir.addLink({ role: "viewer" });
    expect((await heir.post("/links", { role: "viewer" })).json.fix).toBe("Revoke one first.");
  });

  it("let a GM see exactly what a player does", async () => {
    const { gm, player } = await withCharacters();
    const [theirs, through] = [await listen(player), await listen(gm, "?as=player")];
    await gm.send([note("Cult"), note("Fair", { secret: false })]);
    expect(await gm.get("?as=player")).toEqual(await player.get());
    expect(await gm.get("/history?as=player")).toEqual(await player.get("/history"));
    expect(await through.heard()).toEqual(await theirs.heard());
  });
});

describe("sockets", () => {
  it("carry each change that their link can see, through hibernation", async () => {
    const { id, gm, player } = await api.create();
    const [start, { response, heard }] = [await player.read(), await listen(player)];
    expect(response.headers.get("sec-websocket-protocol")).toBe("candlemark");
    await gm.send(note("Fair", { secret: false }));
    await gm.send(note("Cult"));
    await sleep(id);
    await player.send(note("Fog"));
    const [greeting, ...changes] = await heard();
    expect([greeting, ...changes.map(({ revision }) => revision)]).toEqual([
      { type: "revision", revision: 1 },
      2,
      3,
    ]);
    const view = changes.reduce(
      (sum, { delta, revision }) => ({ ...applyDelta(sum, delta), revision }),
      start,
    );
    expect(view).toEqual(await player.read());
    expect(titlesIn(view)).toEqual(["Fair", "Fog"]);
    expect(changes.map(({ entry }) => entry).reverse()).toEqual(await player.history());
  });

  it("say so when an undo takes an entry out of the history and leaves the view alone", async () => {
    const { gm, player } = await api.create();
    await gm.send({ type: "scene.edit" });
    expect(await player.history()).toHaveLength(1);
    const { heard } = await listen(player);
    await gm.send({ type: "undo" });
    expect((await heard()).at(-1)).toEqual({
      type: "change",
      revision: 3,
      delta: { reread: true },
    });
    expect(await player.history()).toEqual([]);
  });

  it("close when their link is revoked or the campaign deleted", async () => {
    const { id, gm, player, viewer } = await api.create();
    const [own, through, other] = [
      await listen(player),
      await listen(gm, "?as=player"),
      await listen(viewer),
    ];
    await sleep(id);
    await gm.delete("/links/player");
    expect([await own.closed, await through.closed]).toEqual([4001, 4001]);
    expect((await listen(player)).response.status).toBe(404);
    expect(await other.heard()).toHaveLength(1);
    await gm.delete();
    expect(await other.closed).toBe(4002);
  });

  it("are refused without an upgrade, through another link, or past the limit", async () => {
    const { player } = await api.create();
    expect((await player.get("/live")).status).toBe(400);
    expect((await listen(player, "?as=gm")).response.status).toBe(403);
    for (let open = 0; open < LIMITS.socketsForLink; open++) await listen(player);
    expect((await listen(player)).response.status).toBe(429);
  });
});
