// Retakes the pictures of Today for the README and the home page, from the build in dist.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type BrowserContextOptions, chromium, type Page } from "playwright-core";
import { startServer } from "../cli/server.ts";
import type { Sample } from "../rules/sample-campaign.ts";
import { dungeon } from "../rules/samples/dungeon.ts";
import { voyage } from "../rules/samples/voyage.ts";
import { Campaign, createCampaign, linkAddress } from "../site/campaign/client/index.ts";
import { programs } from "../test/support/programs.ts";

const sailing = ["Mabel Ashby", "Dr Silas Crane", "Nora Quill"];
const DAY: Sample = {
  ...voyage,
  commands: [
    ...voyage.commands,
    { type: "clock.set", to: "1925-1-15 14:00" },
    { type: "weather.set", sky: "fair", high: 4, low: -2 },
    { type: "timer.start", name: "The telegram", lasts: "90 minutes" },
    { type: "timer.start", name: "Laudanum", lasts: "8 hours", character: "Father Benedek" },
    { type: "party.travel", characters: sailing, to: "London", takes: "7 days" },
    { type: "clock.advance", by: "1 hour" },
  ],
};
const NIGHT: Sample = {
  ...dungeon,
  commands: [...dungeon.commands, { type: "clock.advance", by: "2 turns" }],
};
const TELEVISION = { viewport: { width: 1600, height: 900 } };

const data = mkdtempSync(join(tmpdir(), "candlemark-"));
const server = await startServer({ port: 0, data });
const browser = await chromium.launch({ executablePath: programs.chromium });

async function open(sample: Sample, tab: string, device: BrowserContextOptions): Promise<Page> {
  const origin = server.url;
  const { id, keys } = await createCampaign(sample.creation, { origin });
  const campaign = new Campaign({ id, key: keys.gm }, { origin });
  await campaign.send(sample.commands).finally(() => campaign.close());
  const page = await browser.newPage({ ...device, reducedMotion: "reduce" });
  await page.goto(`${linkAddress(campaign.access, origin)}/${tab}`, { waitUntil: "networkidle" });
  await page.locator(".dateline").waitFor();
  return page;
}

try {
  const laptop = await open(DAY, "today", { viewport: { width: 1280, height: 1400 } });
  await laptop.getByRole("button", { name: "I have kept it" }).click();
  await laptop.mouse.move(0, 0);
  await laptop.screenshot({ path: "docs/campaign.png" });

  for (const colorScheme of ["light", "dark"] as const) {
    const sample = colorScheme === "light" ? DAY : NIGHT;
    const page = await open(sample, "television", { ...TELEVISION, colorScheme });
    await page.getByRole("button", { name: "Full screen" }).evaluate((button) => button.remove());
    // Playwright's own screenshots cannot be WebP.
    const session = await page.context().newCDPSession(page);
    const picture = await session.send("Page.captureScreenshot", { format: "webp", quality: 85 });
    writeFileSync(`site/pictures/today-${colorScheme}.webp`, picture.data, "base64");
  }
} finally {
  await browser.close();
  await server.stop();
  rmSync(data, { recursive: true });
}
