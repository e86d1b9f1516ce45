import { expect, test } from "vitest";
import { given, givenSample, links, named, said } from "../../support/campaign.ts";
import { refusalOf } from "../../support/refusal.ts";

const { player } = links;

const additions = [
  [
    "truths",
    { type: "truth.add", text: "New", owner: "Tamsin Reed" },
    { type: "truth.edit", id: "New", hiddenPowers: "ZEBRA" },
  ],
  ["notes", { type: "note.add", title: "New" }, { type: "note.edit", id: "New", faction: "ZEBRA" }],
  [
    "books",
    {
      type: "scribing.begin",
      character: "Ilse Varnhem",
      title: "New",
      subject: "Ignem",
      levels: "1/5",
    },
    { type: "book.edit", id: "New", note: "ZEBRA" },
  ],
];

test.each(additions)(
  "when a player takes back one of the %s, the GM keeps what they added, and the player cannot tell",
  (list, made, { type, id, ...secret }) => {
    const [plain, added] = [givenSample(), givenSample()];
    const heard = [plain, added].map((campaign) => {
      campaign.send(made, player);
      if (campaign === added) campaign.send({ type, id, ...secret });
      const { change, result } = campaign.preview({ type: "undo" }, player, "undo");
      campaign.commit(change);
      return [result, campaign.view(player), campaign.history(player)];
    });
    expect(heard[1]).toEqual(heard[0]);
    expect(named(plain.view()[list], "New")).toBeUndefined();
    const kept = named(added.view()[list], "New");
    const faction = added.view().factions.find(({ id }) => id === kept.faction)?.name;
    expect({ ...kept, faction }).toMatchObject({ ...secret, secret: true });
    expect(said(added.history()[0])).toContain("kept as a secret");
  },
);

test("a player cannot take back a note that has since been given a text", () => {
  const campaign = given();
  const { change: of } = campaign.send({ type: "note.add", title: "Fog" }, player);
  campaign.send({ type: "note.edit", id: "Fog", text: "It lifts at noon" });
  expect(refusalOf(() => campaign.send({ type: "undo", of }, player)).code).toBe("conflict");
});

test("a player's undo of an edit leaves the GM's note on the character", () => {
  const campaign = givenSample();
  campaign.send({ type: "character.edit", id: "Tamsin Reed", age: 32 }, player);
  campaign.send({ type: "character.edit", id: "Tamsin Reed", note: "ZEBRA" });
  campaign.send({ type: "undo" }, player);
  const { characters } = campaign.view();
  expect(named(characters, "Tamsin Reed")).toMatchObject({ age: 23, note: "ZEBRA" });
});

test("removing a note or replanning a season that has changed since it was read is a conflict", () => {
  const campaign = givenSample();
  const remove = { type: "note.remove", id: "Feast of Lanterns", was: { text: null } };
  const [{ id }] = named(campaign.view().characters, "Brother Odo").activities;
  const plan = { type: "season.plan", character: "Brother Odo", season: 1, kind: "season" };
  campaign.send([
    { type: "note.edit", id: remove.id, text: "Bring oil" },
    { ...plan, was: { id } },
    { ...plan, season: 2, was: { id: null } },
  ]);
  for (const stale of [remove, { ...plan, was: { id } }, { ...plan, season: 2, was: { id: null } }])
    expect(refusalOf(() => campaign.send(stale)).code).toBe("conflict");
});
