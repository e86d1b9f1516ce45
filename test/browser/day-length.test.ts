import { expect, test } from "vitest";
import { describeInBrowser } from "../support/browser.ts";
import { onClock } from "../support/campaign.ts";
import { shows, useCampaigns } from "../support/campaign-page.ts";

describeInBrowser("a campaign whose day has 20 hours of 50 minutes", () => {
  const { sitAt, prepare } = useCampaigns();

  test("is typed and shown in its own hours", async () => {
    const start = { year: 1925, month: 3, day: 20, hour: 19, minute: 30 };
    const calendar = { ...onClock(20, 50, 100, "gregorian"), start };
    const campaign = await prepare({ name: "Kholinar", calendar }, [
      { type: "character.add", name: "Ada", investigator: { pow: 10, edu: 10, int: 10 } },
    ]);
    const keeper = await sitAt(campaign.gm);
    await shows(keeper.section("The date"), /19:30\s+20 March 1925/);
    await keeper.press("+1 hour");
    await shows(keeper.section("The date"), /00:30\s+21 March 1925/);

    await keeper.tab("Tomes");
    await keeper.press("Add a tome");
    await keeper.fill({ Title: "Tides", Length: "75 min", Difficulty: "0", Complexity: "0" });
    await shows(keeper.dialog, /Ada\s+1 h 25 min/);
    await keeper.submit();
    await shows(keeper.cell("Ada", "Tides"), "1 h 25 min");
    await keeper.click(keeper.cell("Ada", "Tides"));
    await keeper.complete("Log hours", { "Hours of study": "40 min" });
    await shows(keeper.cell("Ada", "Tides"), "40 min banked");

    await keeper.press(/^Tides/);
    await keeper.press("Tune its time");
    const length = keeper.dialog.getByLabel("Length", { exact: true });
    expect(await length.inputValue()).toBe("1 h 25 min");
    await keeper.fill({ "Length by name": "Pamphlet (8 min 33 s)" });
    await keeper.submit();
    await shows(keeper.cell("Ada", "Tides"), "8 min 33 s");
  });
});
