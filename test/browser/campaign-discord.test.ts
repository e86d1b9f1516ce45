import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { describeInBrowser } from "../support/browser.ts";
import { lacks, PHONE, shows, useCampaigns } from "../support/campaign-page.ts";
import { standInOrigin } from "../support/discord.ts";
import { newChannel, TOKEN } from "../support/discord-channel.ts";

describeInBrowser("Discord", () => {
  const { server, sitAt, prepare } = useCampaigns();
  const creation = { name: "Masks", calendar: "gregorian", today: "1925-1-15" };

  test("a GM connects a channel, tests it, sees it fail and disconnects", async () => {
    const channel = await newChannel(await standInOrigin());
    const gm = await sitAt((await prepare(creation)).gm, PHONE);
    await gm.tab("Sharing");
    const section = gm.section("Discord");
    await gm.press("Connect a channel…");
    await gm.fill({ "Webhook address": "https://discord.com/channels/1/2", "Open events": false });
    await gm.press("Save", gm.dialog);
    await shows(gm.dialog, "not the address of a Discord webhook");
    expect(await gm.faults()).toEqual([]);
    await gm.fill({ "Webhook address": channel.address });
    await gm.submit();
    await shows(section, "Posting: the new date and weather, shared recaps.");
    await gm.press("Send a test post");
    await shows(section, "The last post went on");
    expect(await channel.posts()).toEqual(["Candlemark will post here for Masks."]);
    await gm.complete("Change…", { "Open events": true, "Shared recaps": false });
    await shows(section, "Posting: the new date and weather, open events.");
    expect(await gm.page.content()).not.toContain(TOKEN);

    await channel.willReply({ status: 404 });
    await gm.press("Send a test post");
    await shows(section, "Discord no longer knows this webhook");
    await shows(gm.page.locator("body"), "A post did not reach Discord");
    expect(await gm.faults()).toEqual([]);
    await gm.press("Disconnect");
    await gm.press("Disconnect", gm.dialog);
    await lacks(gm.page.locator("body"), "did not reach");
  });

  test("the docs' recipe posts what is coming", async () => {
    const origin = await standInOrigin();
    const channel = await newChannel(origin);
    const { id, viewer } = await prepare(creation, [
      { type: "note.add", title: "The ship docks", date: "1925-1-17", secret: false },
      { type: "note.add", title: "The cult meets", date: "1925-1-16", secret: true },
    ]);
    const [, recipe] = readFileSync("docs/discord.md", "utf8").match(/```js\n(.*?)```/s);
    const env = {
      CAMPAIGN: `${server.url}/v1/campaigns/${id}`,
      KEY: viewer.split(".").at(-1),
      WEBHOOK: `${origin}/api/webhooks/${channel.id}/${TOKEN}`,
    };
    await promisify(execFile)(process.execPath, ["--input-type=module", "-e", recipe], { env });
    expect(await channel.posts()).toEqual(["It is 15 January 1925.\n- The ship docks (+2)"]);
  });
});
