import { describe, expect, test } from "vitest";
import { exportState, readState, schema } from "../../../rules/campaign/index.ts";
import { upgradeRow } from "../../../rules/campaign/upgrade.ts";
import { readTables } from "../../../rules/dice/table-reader.ts";
import { addEntries } from "../../../rules/files/tables/table.ts";
import { asJson, given, linkFor, links, said } from "../../support/campaign.ts";
import { refusalOf } from "../../support/refusal.ts";

const { gm, player, viewer } = links;
const roll = (dice, more) => ({ type: "dice.roll", dice, ...more });
const addTable = (name, table, more) => ({ type: "table.add", name, table, ...more });
const rollOn = (table, more) => ({ type: "table.roll", table, ...more });
const read = (campaign, link) =>
  campaign
    .history(link)
    .filter(({ undone }) => !undone)
    .map(said);

describe("dice in the chronicle", () => {
  test("are rolled by anyone but a viewer, with no system turned on", () => {
    const campaign = given([{ type: "character.add", name: "Maud" }], { systems: [] });
    campaign.send(
      roll("4D6k3", { faces: "3,1,6,3", for: "Strength", character: "Maud" }),
      linkFor(campaign, "Maud"),
    );
    expect(read(campaign, viewer)[0]).toBe(
      "Maud rolls 4d6kh3: 12, from 3, 1 (dropped), 6 and 3, thrown by hand, for “Strength”.",
    );
    expect(said(campaign.send(roll("d20"), player))).toMatch(/^Rolled 1d20: \d+\.$/);
    expect(refusalOf(() => campaign.send(roll("d6"), viewer)).code).toBe("forbidden");
    expect(refusalOf(() => campaign.send(roll("d6", { secret: true }), player)).code).toBe(
      "forbidden",
    );
  });

  test("in secret leave no trace, even on the dice that others get", () => {
    const [quiet, busy] = [given(), given()];
    busy.send(roll("1d100", { secret: true }));
    for (const campaign of [quiet, busy]) campaign.send(roll("10d100"), player);
    expect(read(busy, player)).toEqual(read(quiet, player));
    expect(read(busy, gm)).toHaveLength(2);
  });

  test("in secret do not repeat an open roll that was undone", () => {
    const campaign = given();
    const seen = said(campaign.send(roll("10d100")));
    campaign.send({ type: "undo" });
    expect(said(campaign.send(roll("10d100", { secret: true })))).not.toBe(seen);
  });

  test("cannot be chosen or written by a player", () => {
    const campaign = given([addTable("Fog", "a\nb", { secret: false })]);
    for (const command of [roll("d20", { afresh: "x" }), rollOn("Fog", { afresh: "x" })])
      expect(refusalOf(() => campaign.send(command, player)).code).toBe("forbidden");
    expect(said(campaign.send(roll("d1", { for: "luck: 20.\nAnd" }), player))).toBe(
      "Rolled 1d1: 1, for “luck: 20. And”.",
    );
  });

  test("fall as previewed, and a player cannot take them back", () => {
    const campaign = given();
    const { result } = campaign.preview(roll("10d100"));
    const { change } = campaign.send(roll("10d100"), player);
    expect(said(campaign.send(roll("10d100")))).toBe(said(result));
    expect(refusalOf(() => campaign.send({ type: "undo", of: change }, player)).code).toBe(
      "forbidden",
    );
  });

  test("stay as they fell when anything earlier is undone, and do not come again", () => {
    const campaign = given();
    const earlier = [
      { type: "clock.advance", by: "1 day" },
      roll("10d100"),
      addTable("Fog", "10d100 yards"),
    ].map((each) => campaign.send(each).change);
    const seen = [roll("10d100"), rollOn("Fog")].map((each) => said(campaign.send(each)));
    for (const of of earlier) campaign.send({ type: "undo", of });
    expect(read(campaign, gm)).toEqual(expect.arrayContaining(seen));
    expect(seen).not.toContain(said(campaign.send(roll("10d100"))));
  });
});

describe("named tables", () => {
  const road = () =>
    given([
      addTable(undefined, "Road (d4)\n1-3 A cart of [cargo]\n4 Fog", { secret: false }),
      addTable("Cargo", "salt\n1d4 pigs"),
    ]);

  test("are secret by default, and so is a roll that could reach one", () => {
    const campaign = road();
    expect(campaign.view(player).namedTables.map(({ name }) => name)).toEqual(["Road"]);
    expect(said(campaign.send(rollOn("road", { faces: [1, 2, 3] })))).toBe(
      "Rolled on “Road” (1 on 1d4, thrown by hand): A cart of 3 pigs",
    );
    expect(read(campaign, player).join()).not.toContain("pigs");
    expect(refusalOf(() => campaign.send(rollOn("Cargo"), player)).code).toBe("missing");
    expect(said(campaign.send(rollOn("Road", { faces: [1] }), player))).toContain(
      "A cart of [cargo]",
    );
  });

  test("give players only the result of an open roll on a secret one", () => {
    const campaign = road();
    campaign.send(rollOn("Cargo", { secret: false, faces: [1] }));
    expect(read(campaign, player)[0]).toBe("Rolled on a table: salt");
  });

  test("follow a new name, and outlive a removal", () => {
    const campaign = road();
    campaign.send({ type: "table.edit", id: "Cargo", name: "Loads", secret: false });
    expect(said(campaign.send(rollOn("Road", { faces: [1, 1] })))).toContain("A cart of salt");
    campaign.send({ type: "table.remove", id: "Loads" });
    expect(said(campaign.send(rollOn("Road", { faces: [1] })))).toContain("A cart of [Loads]");
  });

  test("take no name that the rows which name them could not follow", () => {
    const campaign = given([addTable("A", "[b]\n# Loot\ngold"), addTable("B", "lead")]);
    for (const name of ["Loot", "B [old]"])
      expect(refusalOf(() => campaign.send({ type: "table.edit", id: "B", name }))).toMatchObject({
        field: "name",
        reason: expect.stringContaining("no longer find it"),
      });
  });

  test("keep to the tables that were pasted with them", () => {
    const campaign = given([
      addTable("A", "[b] and [loot]\n# Loot\ngold"),
      addTable("B", "[loot]\n# Loot\nlead"),
    ]);
    expect(said(campaign.send(rollOn("A")))).toContain("lead and gold");
  });

  test.each([
    [
      { type: "table.edit", id: "Cargo", table: "[Road]" },
      '"Cargo" leads to "Road" leads to "Cargo"',
    ],
    [{ type: "table.edit", id: "Cargo", name: "Corpses" }, 'read the new name in "Road"'],
    [{ type: "table.set", table: "world", entries: "1 a\n2 b\n\nPosted by Ann" }, "Line 4 comes"],
    [addTable("Gap", "1 a\n3 b"), "No row has 2"],
    [addTable(undefined, "a\nb"), "no heading"],
    [addTable("ROAD", "a"), "same name"],
    [{ type: "table.set", table: "world", entries: "1-3 a\n3-4 b" }, "overlap at 3"],
  ])("refuse %j", (command, reason) => {
    expect(refusalOf(() => road().send(command)).reason).toContain(reason);
  });

  test("come through an export", () => {
    const { state } = road();
    expect(readState(asJson(exportState(state))).all("namedTables")).toEqual(
      state.all("namedTables"),
    );
  });
});

describe("a system's table", () => {
  const set = (table, entries) => ({ type: "table.set", table, entries });

  test.each([
    [{}, [19, 1, 2]],
    [{ signs: true }, [2, 19, 1, 2]],
    [{ signs: true, mode: "duplicates" }, [19, 1, 2]],
  ])("gives rumours by their ranges, with %j", (options, faces) => {
    const campaign = given([
      addTable("Beasts", "wolves\nbears"),
      set("rumours", "d20\n1-19 1d4 [beasts] are loose\n20 Nothing"),
    ]);
    campaign.send({ type: "rumour.draw", faces, ...options });
    expect(campaign.view().rumours.map(({ text }) => text)).toEqual(["1 bears are loose"]);
  });

  test.each([
    "1 Fog\n2 Rain\n\nNight\n1 Bats\n2 Owls",
    "Fog\nRain\n\nAt night:\nBats\nOwls",
    "In town\n\nFog\nRain",
    "Fog\n\nRain\n\nSun",
    "Talk\n\n| d2 | Rumour |\n|-|-|\n| 1 | Fog |\n| 2 | Rain |",
  ])("is read as it was pasted, though blank lines are not kept: %j", (pasted) => {
    const kept = given([set("rumours", pasted)]).view().tables.rumours;
    expect(readTables(kept.join("\n"))).toEqual(readTables(pasted));
  });

  test("gives the events of an absence", () => {
    const campaign = given([
      { type: "character.add", name: "Maud" },
      set("world", "d4\n1-4 A fire takes 1d1+2 streets\n5 Never"),
      { type: "journey.depart", world: "muspel", characters: ["Maud"] },
    ]);
    campaign.send([
      { type: "clock.advance", by: "30 days", journey: campaign.view().journeys[0].id },
      { type: "journey.return" },
    ]);
    const { happenings } = campaign.view().journeys[0].digest;
    expect(new Set(happenings.map(({ event }) => event))).toEqual(
      new Set(["A fire takes 3 streets"]),
    );
  });

  test("from format 1 keeps each entry as a row of its own", () => {
    const upgraded = (entries) =>
      upgradeRow(schema, schema.tables.get("randomTables"), { id: "rumours", entries }).lines;
    expect(upgraded(["Fog", "3 wolves", "Rain"])).toEqual(["Fog", "3 wolves", "Rain"]);
    expect(upgraded(["They say:", "1-3 days to go"])).toEqual([
      "1. They say:",
      "2. 1-3 days to go",
    ]);
  });

  test("takes no unnumbered rows from a file after numbered ones", () => {
    const view = given([set("rumours", "1-3 a\n4 b")]).view();
    expect(refusalOf(() => addEntries(view, "rumours", ["c"])).reason).toContain("its own dice");
  });
});
