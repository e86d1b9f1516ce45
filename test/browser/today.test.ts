import { expect, test } from "vitest";
import { describeInBrowser } from "../support/browser.ts";
import { onClock } from "../support/campaign.ts";
import { LAPTOP, lacks, PHONE, shows, useCampaigns } from "../support/campaign-page.ts";

const TELEVISION = { viewport: { width: 1920, height: 1080 } };

describeInBrowser("Today", () => {
  const { newSeat, sitAt, prepare } = useCampaigns();
  const creation = { name: "Masks", calendar: "gregorian", today: "1925-1-15" };
  const person = (name) => ({ type: "character.add", name, investigator: { pow: 13 } });
  const task = (character, text, takes) => ({ type: "activity.add", character, text, takes });
  const deadline = { type: "note.add", stops: true };
  const party = [
    ...["Ada", "Bo", "Cy"].map(person),
    { type: "tome.add", title: "The Codex", length: "6000 hours", secret: false },
    { type: "reading.queue", character: "Ada", tome: "The Codex" },
    task("Bo", "Telephoning", "1 hour"),
    { ...deadline, title: "The eclipse", date: "1925-1-24", secret: false },
    { ...deadline, title: "ZEBRA", date: "1925-1-20" },
  ];
  const newYork = { type: "place.add", name: "New York", latitude: 40.82, longitude: -73.95 };
  const rowOf = (seat, name) => seat.main.locator(".timeline li", { hasText: name });
  const lightOf = (seat) => seat.section("The date").getAttribute("data-light");

  test("has a place's own sky, and its eclipse while that lasts", async () => {
    const table = await prepare(creation, [newYork, ...party]);
    const seat = await sitAt(table.player, PHONE);
    for (const [to, words, light, suns] of [
      ["1925-1-24 06:00", /night/i, "night", 0],
      ["1925-1-24 07:00", /dawn/i, "twilight", 0],
      ["1925-1-24 08:30", /total eclipse of the sun/i, "day", 1],
      ["1925-1-24 09:11", /09:11/, "night", 1],
      ["1925-1-24 11:00", /morning/i, "day", 1],
    ]) {
      await table.send({ type: "clock.set", to });
      await shows(seat.section("The date"), words);
      expect([await lightOf(seat), await seat.main.locator(".sun").count()]).toEqual([light, suns]);
    }
    expect(seat.page.errors).toEqual([]);
  });

  test("has an even day on any clock, and fetches no almanac for it", async () => {
    const calendar = onClock(10, 100, 100, "gregorian");
    const table = await prepare({ ...creation, calendar, systems: ["calendar"] });
    const seat = await newSeat();
    const scripts = [];
    seat.page.on("response", (reply) => reply.url().endsWith(".js") && scripts.push(reply.text()));
    await seat.page.goto(table.viewer);
    await shows(seat.section("The date"), /night\s+00:00/i);
    await table.send({ type: "clock.advance", by: "5 hours" });
    await shows(seat.section("The date"), /noon\s+05:00/i);
    expect((await Promise.all(scripts)).join()).not.toMatch(/an AstroTime object|place\.visited/);
  });

  test("gives travellers the sky of the hour that they believe", async () => {
    const table = await prepare(creation, [
      ...["Ada", "Bo"].map(person),
      { type: "journey.depart", world: "muspel", characters: "Ada" },
      { type: "clock.advance", journey: "muspel", by: "12 hours" },
    ]);
    const [ada, gm] = [await sitAt(await table.personal("Ada"), PHONE), await sitAt(table.gm)];
    expect([await lightOf(ada), await lightOf(gm)]).toEqual(["day", "night"]);
  });

  test("says who finishes before the deadline, as far as each link may know", async () => {
    const table = await prepare(creation, party);
    const [gm, player] = [await sitAt(table.gm), await sitAt(table.player, PHONE)];
    await shows(gm.section("The next deadline"), /5 days\s+ZEBRA/);
    await shows(rowOf(gm, "Ada"), /2 years \d+ months too late/);
    await shows(rowOf(gm, "Bo"), "4 days 23 h to spare");
    expect((await rowOf(gm, "Bo").locator(".bars rect").boundingBox()).width).toBeGreaterThan(20);

    await shows(player.section("The next deadline"), /9 days\s+The eclipse/);
    await shows(rowOf(player, "Bo"), "8 days 23 h to spare");
    await lacks(rowOf(player, "Ada"), /until|late|spare/);
    expect(await rowOf(player, "Ada").locator(".bars rect").count()).toBe(0);
    for (const colorScheme of ["light", "dark"]) {
      for (const seat of [gm, player]) {
        await seat.page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
        expect(await seat.faults()).toEqual([]);
      }
    }
  });

  test("draws a voyage beside the reading that goes on during it", async () => {
    const crossing = { type: "party.travel", characters: "Ada, Cy", to: "London", takes: "3 days" };
    const gm = await sitAt((await prepare(creation, [...party, crossing])).gm);
    await shows(rowOf(gm, "Cy"), /2 days to spare\s+Travelling to London\s+until 18 January/);
    await shows(rowOf(gm, "Ada"), /1 of 2 in time\s+Travelling to London[\s\S]*Reading/);
    const [voyage, reading] = await rowOf(gm, "Ada").locator(".bars rect").all();
    expect((await voyage.boundingBox()).x).toBeCloseTo((await reading.boundingBox()).x, -1);
  });

  test("opens a phone on its own character, which a shared link picks once", async () => {
    const table = await prepare(creation, party);
    const ada = await sitAt(await table.personal("Ada"), PHONE);
    await shows(ada.section("Your character"), /Ada\s+Reading “The Codex”[\s\S]*POW\s+13/);
    const { y, height } = await ada.section("Your character").locator(".doing").boundingBox();
    expect(y + height).toBeLessThan(PHONE.viewport.height);

    const shared = await sitAt(table.player, PHONE);
    await shared.fill({ "Who you are playing": "Bo" }, shared.main);
    await shared.page.reload();
    await shows(shared.section("Your character"), "Telephoning");
    await table.send({ type: "character.remove", id: "Bo" });
    await shows(shared.section("Your character"), "Who are you playing?");
  });

  test("on the GM's television has no secret, key or way out, and follows live", async () => {
    const table = await prepare(creation, party);
    const gm = await sitAt(table.gm, LAPTOP);
    await gm.page.context().addInitScript(() => {
      navigator.wakeLock.request = async (type) => {
        window.keptAwake = type;
      };
    });
    const opened = gm.page.context().waitForEvent("page");
    await gm.main.getByRole("link", { name: "Show on a television" }).click();
    const page = await opened;
    const screen = page.locator("body");
    await shows(screen, /9 days\s+The eclipse/);
    await page.reload();
    await shows(screen, "Telephoning");
    await table.send({ type: "note.add", title: "ZEBRA again", date: "tomorrow", stops: true });
    await table.send({ type: "clock.advance", by: "2 hours" });
    await shows(screen, /02:00[\s\S]*8 days 22 h/);
    expect(await page.content()).not.toMatch(/ZEBRA|too late|[0-9a-f]{32}/);
    expect(new URL(page.url()).hash).toBe("#television");
    expect(await page.evaluate(() => [history.length, window.keptAwake])).toEqual([1, "screen"]);
    const controls = page.locator(":is(a, button, input, select, summary):visible");
    expect(await controls.allInnerTexts()).toEqual(["Full screen"]);

    await page.context().setOffline(true);
    await shows(screen, "Offline");
    await page.context().setOffline(false);
    await lacks(screen, "Offline");
  });

  test("fits 30 characters on a viewer's television, and refuses a player's link", async () => {
    const names = Array.from({ length: 27 }, (_, at) => `Sailor ${at + 1}`);
    const crew = names.flatMap((name, at) => [person(name), task(name, "Hauling", `${at + 1} d`)]);
    const table = await prepare(creation, [newYork, ...party, ...crew]);
    const seat = await sitAt(`${table.viewer}/television`, TELEVISION);
    await shows(seat.main, "Sailor 27");
    await expect
      .poll(() => seat.page.evaluate(() => document.documentElement.scrollHeight))
      .toBe(1080);
    expect(await seat.faults()).toEqual([]);
    expect(seat.page.url()).toBe(`${table.viewer}/television`);

    await seat.page.goto(`${table.player}/television`);
    await shows(seat.main, "A player’s link has secrets");
    await lacks(seat.main, "Sailor");
  });
});
