import axe from "axe-core";
import { type Browser, chromium } from "playwright-core";
import { afterAll, beforeAll, describe } from "vitest";
import { programs } from "./programs.ts";

export const describeInBrowser = describe.skipIf(!programs.chromium);

export function launchBrowser() {
  return chromium.launch({
    executablePath: programs.chromium,
    args: ["--disable-gpu", "--disable-quic"],
  });
}

/** One Chromium for a suite. Each page has a context of its own, and collects its `errors`. */
export function useBrowser() {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launchBrowser();
  });
  afterAll(() => browser.close());
  return async function openPage(options = {}) {
    const page = await (await browser.newContext(options)).newPage();
    const errors: string[] = [];
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    return Object.assign(page, { errors });
  };
}

/** What axe finds on the page at WCAG 2.2 AA, one line for each element. */
export async function accessibilityFaults(page) {
  await page.evaluate(axe.source);
  const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
  const { violations } = await page.evaluate((runOnly) => window.axe.run({ runOnly }), tags);
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}
