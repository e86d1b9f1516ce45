import { expect, test } from "vitest";
import { campaignSystems } from "../../rules/campaign/index.ts";
import { describeInBrowser } from "../support/browser.ts";
import { PHONE, shows, useCampaigns } from "../support/campaign-page.ts";

/** Words that only a system's own code holds. */
const marks = campaignSystems.map(({ id, commands = {} }) => ({
  id,
  words: Object.values(commands)
    .map(({ about }) => about)
    .concat(id === "characters" ? ["Crafting picks"] : []),
}));

describeInBrowser("what a campaign's page downloads", () => {
  const { newSeat, prepare } = useCampaigns();

  test("only the systems in use, and another when it is turned on", async () => {
    const table = await prepare({ name: "Errant", systems: ["truths"] }, [
      { type: "character.add", name: "Ash" },
    ]);
    const gm = await newSeat(PHONE);
    const scripts: Promise<string>[] = [];
    gm.page.on("response", (reply) => reply.url().endsWith(".js") && scripts.push(reply.text()));
    async function downloaded() {
      for (const tab of await gm.tabs()) await gm.tab(tab);
      const code = (await Promise.all(scripts)).join();
      return marks
        .filter(({ words }) => words.some((each) => code.includes(each)))
        .map(({ id }) => id);
    }

    await gm.page.goto(table.gm);
    await gm.section("Chronicle").waitFor();
    expect(await downloaded()).toEqual(["truths"]);

    await gm.complete("Name and systems", { Skills: true });
    await gm.tab("Characters");
    await gm.complete("Add an adventurer", { Name: "Tam", Climb: "3" });
    await shows(gm.main, /Climb 3.*Towns/s);
    expect(await downloaded()).toEqual(["skills", "characters", "truths"]);
    expect(gm.page.errors).toEqual([]);
  });
});
