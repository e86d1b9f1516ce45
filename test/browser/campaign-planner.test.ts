import { expect, test } from "vitest";
import { lacks, PHONE, shows, useCampaigns } from "../support/campaign-page.ts";

const { sitAt, prepare } = useCampaigns();

const sheet = { scores: [{ subject: "Latin", kind: "ability", xp: 75 }] };
const book = { title: "Embers", subject: "Ignem" };

test.each([
  ["study", "Seasons", { magus: {} }, { type: "book.add", levels: "0/9" }, "Ignem +3"],
  ["ars5", "Covenant", { ars5: sheet }, { type: "volume.add", level: 9, quality: 8 }, "Ignem +8"],
])("%s: goals become a plan, which one undo takes back", async (system, tab, magus, kind, gain) => {
  const table = await prepare({ name: "Covenant", systems: [system] }, [
    ...["Aldith", "Bram"].map((name) => ({ type: "character.add", name, ...magus })),
    { ...book, ...kind },
  ]);
  const player = await sitAt(await table.personal("Bram"), PHONE);
  await player.tab(tab);
  await player.press("Set goals for Bram");
  await player.fill({ Goals: "Ignem" });
  await player.click(player.dialog.locator("[type=submit]"));
  await shows(player.dialog, "is not a subject and a score");
  await player.fill({ Goals: "Ignem 3" });
  await player.submit();
  await lacks(player.section("Goals"), /Set goals.*Set goals/s);

  const gm = await sitAt(table.gm, PHONE);
  await gm.tab(tab);
  await gm.complete("Set goals for Aldith", { Goals: "Ignem 5, then Vim 2" });
  await gm.press("Plan the covenant");
  await shows(gm.dialog, "leaves out 1 book");
  await gm.press("Reveal 1 book", gm.dialog);
  await shows(gm.dialog, "The most wanted book is “Embers”");
  await shows(gm.section("Bram"), "Ignem 3. Met in 1 season");
  await shows(gm.section("Aldith"), /Vim 2. Not met..*Bram has “Embers”/s);
  await gm.unfold("with reasons", gm.section("Aldith"));
  await shows(gm.section("Aldith"), gain);
  expect(await gm.faults()).toEqual([]);
  await gm.press("Use this plan", gm.dialog);
  await shows(player.section("Seasons"), gain);
  await gm.press("Undo", gm.toast);
  await lacks(player.section("Seasons"), gain);
});

test("a plan too long for one command asks for fewer seasons", async () => {
  const table = await prepare(
    { name: "Tribunal", systems: ["study"] },
    Array.from({ length: 26 }, (_, at) => {
      const [name, subject] = [`Magus ${at + 1}`, `Lore ${at + 1}`];
      return [
        { type: "character.add", name, magus: {} },
        { type: "book.add", title: subject, subject, levels: "0/200", secret: false },
        { type: "goals.set", character: name, goals: [{ subject, score: 100 }] },
      ];
    }).flat(),
  );
  const gm = await sitAt(table.gm);
  await gm.tab("Seasons");
  await gm.press("Plan the covenant");
  await shows(gm.dialog, "would have 1,014 seasons, and a plan can have 1,000");
  expect((await gm.dialog.getByRole("alert").boundingBox()).y).toBeLessThan(400);
  await lacks(gm.dialog, "Use this plan");
  await gm.dialog.getByRole("combobox").selectOption("20");
  await gm.press("Use this plan", gm.dialog);
  await shows(gm.toast, "Undo");
});
