import { expect, test } from "vitest";
import { describeInBrowser } from "../support/browser.ts";
import { lacks, PHONE, shows, useCampaigns } from "../support/campaign-page.ts";

describeInBrowser("travel", () => {
  const { server, newSeat, sitAt, prepare } = useCampaigns();
  const five = ["Ada", "Bo", "Cy", "Di", "Ed"].map((name) => ({ type: "character.add", name }));
  const harbour = (commands = []) =>
    prepare({ name: "Masks", calendar: "gregorian", today: "1925-1-15" }, [
      { type: "place.add", name: "New York", latitude: 40.82, longitude: -73.95 },
      ...five,
      ...commands,
    ]);

  test("five taps take five across the Atlantic, at two hours of study a day", async () => {
    const gm = await sitAt((await harbour()).gm, PHONE);
    await gm.press("Travel…");
    await gm.press("London", gm.dialog);
    await gm.press("Takes: 1 week", gm.dialog);
    await gm.press("Hours of study a day: 2", gm.dialog);
    await shows(gm.dialog, "with 2 h of study a day");
    expect(await gm.faults()).toEqual([]);
    await gm.press("Set out and arrive", gm.dialog);
    await shows(gm.main, "At London: Ada, Bo, Cy, Di and Ed");
    await shows(gm.main, "22 January 1925");
  });

  test("the voyage sample's five pause at one tap, and reach London in five", async () => {
    const gm = await newSeat();
    await gm.page.goto(`${server.url}/campaign/`);
    await gm.press("Open the voyage");
    await gm.press("Pause study");
    const rowOf = (name) => gm.main.locator(".timeline li", { hasText: name });
    await shows(rowOf("Mabel Ashby"), "Their study is paused.");
    // A task takes no hours of study, so it goes on.
    await lacks(rowOf("Jack Oyelaran"), /paused/i);
    await gm.press("Resume study");
    await lacks(rowOf("Mabel Ashby"), /paused/i);

    await gm.press("Travel…");
    for (const tap of ["London", "Takes: 1 week", "Hours of study a day: 2", "Set out and arrive"])
      await gm.press(tap, gm.dialog);
    await shows(gm.section("The date"), /22 January 1925[\s\S]*at London/);
    await shows(
      gm.main,
      "At London: Dr Silas Crane, Father Benedek, Jack Oyelaran, Mabel Ashby and Nora Quill",
    );
    await shows(gm.section("The next deadline"), /41 h 11 min\s+The eclipse/);
    await shows(gm.section("Counters"), /Dollars[\s\S]*655/);
    expect(await gm.faults()).toEqual([]);
  });

  test("a voyage to a secret place is changed, and then run to its end", async () => {
    const table = await harbour([
      { type: "place.add", name: "Kadath", latitude: 80, secret: true },
    ]);
    const [gm, player] = [await sitAt(table.gm), await sitAt(table.player, PHONE)];
    await gm.press("Travel…");
    await gm.fill({ To: "Kadath", Takes: "3 days" });
    await shows(gm.dialog, "Players will read “somewhere”");
    await gm.submit();
    await shows(player.main, "Bound for somewhere from New York, due 18 January 1925");
    await lacks(player.main, "Kadath");
    await gm.complete("Change the voyage to Kadath", { To: "Cairo" });
    await gm.complete("On to Cairo");
    await shows(player.main, "At Cairo: Ada");
    await shows(player.main, "18 January 1925");
    expect([...(await gm.faults()), ...(await player.faults())]).toEqual([]);
  });

  test("one tap pauses everyone, and a player resumes only their own", async () => {
    const table = await harbour();
    const [gm, bo] = [await sitAt(table.gm), await sitAt(await table.personal("Bo"), PHONE)];
    await gm.press("Pause study");
    await shows(gm.main, "Study pauses for Ada, Bo, Cy, Di and Ed.");
    await bo.press("Resume study");
    await shows(gm.main, "Study resumes for Bo.");
    await gm.complete("Set the hours…", { "Hours of study a day": "3" });
    await shows(bo.main, "3 h of study a day for Ada, Bo, Cy, Di and Ed.");
  });

  test("a birthday is in Coming up, in the month and on the card", async () => {
    const edit = { type: "character.edit", id: "Ada", birthday: "20 January 1890" };
    const player = await sitAt((await harbour([edit])).player);
    await shows(player.section("Coming up"), /Ada’s birthday\s*20 January 1925, in 5 days/);
    await player.tab("Calendar");
    await player.press(/^20 January/);
    await shows(player.section("20 January 1925"), "Ada’s birthday");
    await player.tab("Characters");
    await shows(player.main, "Aged 34, born 20 January 1890, at New York");
  });
});
