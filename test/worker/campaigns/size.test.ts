import { env } from "cloudflare:workers";
import { describe, expect, it } from "vitest";
import { LIMITS } from "../../../rules/sharing/limits.ts";
import app from "../../../worker/index.ts";
import { note, titlesIn } from "../../support/campaign-api.ts";
import {
  api,
  inObject,
  listen,
  MINUTE,
  pass,
  rowsUsedBy,
  sleep,
  useStoppedClock,
  wipe,
} from "./harness.ts";

useStoppedClock();

function longNotes(count, length = 3000) {
  const rows = Array.from({ length: count }, (_, index) => ({
    title: `${index}`,
    text: "🕯".repeat(length / 2),
  }));
  return { type: "rows.add", command: "note.add", rows };
}

/** Miniflare takes rows of any size; Cloudflare stops at 2 MB. */
function largestRow(id) {
  const sizes = {
    parts: "length(bytes)",
    archive: "octet_length(ids || records)",
    changes: "octet_length(record || reply || change)",
  };
  return inObject(id, ({ sql }) =>
    Math.max(
      ...Object.entries(sizes).map(
        ([table, size]) => sql.exec(`SELECT max(${size}) AS size FROM ${table}`).one().size,
      ),
    ),
  );
}

describe("a large campaign", () => {
  it("keeps a change larger than a row, and can undo it", async () => {
    const { id, gm } = await api.create();
    const { heard } = await listen(gm);
    await gm.send(longNotes(500));
    expect(await heard()).toContainEqual({ type: "revision", revision: 2 });
    expect(await largestRow(id)).toBeLessThan(2_000_000);
    const view = await gm.get();
    await sleep(id);
    expect((await gm.get()).text === view.text).toBe(true);
    await gm.send({ type: "undo" });
    expect((await gm.read()).notes).toEqual([]);
  });

  it("stops at its limit with nothing lost, and still exports, imports, restores and shrinks", async () => {
    const { id, gm } = await api.create();
    for (let batch = 0; batch < 4; batch++) await gm.send(longNotes(1000));
    const refused = await gm.post("/commands", longNotes(200));
    expect(refused.json).toMatchObject({ status: 413, code: "too-large" });
    const { text } = await gm.get("/export");
    const bytes = new TextEncoder().encode(text).length;
    expect(bytes).toBeGreaterThan(0.96 * LIMITS.campaignBytes);
    expect(bytes).toBeLessThanOrEqual((await gm.read("/sharing")).bytes);
    expect((await api.found("/import", text)).status).toBe(201);
    await gm.send({ type: "undo" });
    await pass(id, 10 * MINUTE);
    await wipe(id);
    const { revision, notes } = await gm.read();
    expect([revision, notes.length]).toEqual([6, 3000]);
  });

  it("exports as it stood when asked, whatever happens while the file is read", async () => {
    const { id, gm } = await api.create();
    await gm.send(longNotes(300));
    const before = (await gm.get("/export")).text;
    const headers = { authorization: `Bearer ${gm.key}` };
    const reading = await app.request(`/v1/campaigns/${id}/export`, { headers }, env);
    await gm.send({ type: "undo" });
    expect((await reading.text()) === before).toBe(true);
  });

  it("refuses a body past the limit", async () => {
    const { gm } = await api.create();
    expect((await gm.post("/commands", " ".repeat(LIMITS.bodyBytes + 1))).status).toBe(413);
  });
});

describe("a long history", () => {
  it("costs a command five row writes, and a waking object only a short replay", async () => {
    const { id, gm, player } = await api.create();
    const { made } = await gm.send(note("Fog"));
    const edit = (turn) => ({
      type: "note.edit",
      id: made[0].id,
      text: `${turn}`.padEnd(2000, "-"),
    });
    for (let turn = 0; turn < 300; turn++) await gm.send(edit(turn));
    await sleep(id);
    expect((await rowsUsedBy(id, () => gm.read())).read).toBeLessThan(50);
    const undo = await rowsUsedBy(id, () => player.post("/commands", { type: "undo" }));
    expect(undo.read).toBeLessThan(3);
    const command = await rowsUsedBy(id, () =>
      player.post("/commands", note("Mist"), { "idempotency-key": "1" }),
    );
    expect(command.written).toBe(5);
    expect(command.read).toBeLessThan(5);
  });

  it("costs the search index under two row writes a change, when a third add notes", async () => {
    const { id, gm } = await api.create();
    await gm.read("/journal");
    // A cursor's count leaves out what FTS5 writes as a transaction ends.
    const changed = () =>
      inObject(id, ({ sql }) => sql.exec("SELECT total_changes() AS rows").one().rows);
    const before = await changed();
    const changes = 160;
    for (let turn = 0; turn < changes; turn++) {
      const text = `Over the ${turn}th bridge, at low water`;
      await gm.send(turn % 3 ? { type: "clock.advance", by: "1 hour" } : note("Fog", { text }));
      if (turn % 16 === 15) await gm.read("/search?q=fog");
    }
    // By this count, a change itself writes two rows: its own and the head.
    expect(((await changed()) - before) / changes - 2).toBeLessThan(2);
  });

  it("is imported hundreds of entries to a row", async () => {
    const { gm } = await api.create();
    await gm.send(note("Fog"));
    const file = await gm.read("/export");
    file.history = Array.from({ length: 5000 }, (_, index) => ({
      ...file.history[0],
      id: `${index}`.padStart(file.history[0].id.length, "0"),
    }));
    const copy = await api.import(file);
    const rows = await inObject(copy.id, ({ sql }) =>
      sql.exec("SELECT page FROM archive").toArray(),
    );
    expect(rows.length).toBeLessThan(25);
    expect((await copy.gm.history()).map(({ id }) => id).reverse()).toEqual(
      file.history.map(({ id }) => id),
    );
  });
});

describe("a file", () => {
  it("imports as it was exported, or indented, reordered and with a byte-order mark", async () => {
    const { gm, player } = await api.create();
    await gm.send([note("Cult 🕯"), { type: "character.add", name: "Ada" }]);
    await player.send({ type: "undo", of: (await player.send(note("Typo"))).change });
    const { text, json } = await gm.get("/export");
    expect(text).not.toMatch(/keyHash|restore/);
    const { format, campaign, history } = json;
    const edited = `\ufeff${JSON.stringify({ history, campaign, format }, null, 4).replaceAll("\n", "\r\n")}`;
    for (const file of [text, edited]) {
      const copy = await api.import(file);
      expect(await copy.gm.read("/export")).toEqual(json);
      expect(titlesIn(await copy.gm.read())).toEqual(["Cult 🕯"]);
    }
  });

  it("is refused with the cause if it is anything else", async () => {
    const { gm } = await api.create();
    await gm.send(note("Fog"));
    const { text, json } = await gm.get("/export");
    const [entry] = json.history;
    const cases = [
      [text.slice(0, -20), 400, /not valid JSON/],
      ["", 400, /not valid JSON/],
      ["title,length\nThe Tide Ledger,4 h\n", 400, /^This is not a Candlemark campaign/],
      ["%PDF-1.7 [[1 0 R]]", 400, /^This is not a Candlemark campaign/],
      [{ name: "A calendar", months: [{ days: 30 }] }, 422, /not a Candlemark campaign/],
      [{ ...json, format: 3, history: [1] }, 422, /reads formats 1 to 2, not "3"/],
      [{ ...json, history: [entry, entry] }, 422, /^history\.1\.id/],
      [{ ...json, history: [entry, null] }, 422, /^history\.1/],
      [{ ...json, history: undefined }, 422, /^history/],
      [{ ...json, notes: [] }, 422, /^notes/],
      [{ ...json, campaign: {} }, 422, /^campaign/],
    ];
    for (const [file, status, detail] of cases) {
      expect((await api.found("/import", file)).json).toMatchObject({
        status,
        detail: expect.stringMatching(detail),
      });
    }
  });
});
