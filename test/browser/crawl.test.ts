import { expect, test } from "vitest";
import {
  accessibilityFaults,
  describeInBrowser,
  useBrowser,
  whenLive,
} from "../support/browser.ts";
import { builtPages } from "../support/built-pages.ts";
import { useServer } from "../support/server.ts";

describeInBrowser("every page, on a phone", () => {
  const server = useServer();
  const openPage = useBrowser();
  const links = new Map<string, string>();
  const anchors = new Set<string>();
  let page: Awaited<ReturnType<typeof openPage>>;

  const visited = new Set<string>();

  async function visit(path: string) {
    page ??= await openPage({ viewport: { width: 360, height: 740 } });
    page.errors.length = 0;
    await page.emulateMedia({ colorScheme: "light" });
    await page.goto(server.url + path);
    // Some islands wait until they are scrolled to.
    for (const island of await page.locator('[client="visible"] > *').all())
      await island.scrollIntoViewIfNeeded();
    await whenLive(page);
    const found = await page.evaluate(async () => {
      await document.fonts.ready;
      for (const section of document.querySelectorAll("details")) section.open = true;
      return {
        sideways: document.documentElement.scrollWidth - innerWidth,
        links: [...document.querySelectorAll("[href], [src]")].map((each) => each.href ?? each.src),
        ids: [...document.querySelectorAll("[id]")].map(({ id }) => id),
        loaded: performance.getEntriesByType("resource").map(({ name }) => new URL(name).origin),
      };
    });
    for (const link of found.links) if (`${link}`.startsWith(server.url)) links.set(link, path);
    for (const id of found.ids) anchors.add(`${path}#${id}`);
    visited.add(path);
    return found;
  }

  test.each(builtPages)("%s is accessible, quiet and fits", async (path) => {
    const found = await visit(path);
    expect(found.sideways).toBe(0);
    expect(found.loaded.filter((origin) => origin !== server.url)).toEqual([]);
    expect(await accessibilityFaults(page)).toEqual([]);

    // Only colours change with the scheme, and an embed has its calculator's.
    if (!path.startsWith("/embed/")) {
      await page.emulateMedia({ colorScheme: "dark" });
      expect(await accessibilityFaults(page, ["color-contrast"])).toEqual([]);
    }
    expect(page.errors).toEqual([]);
  });

  test("no internal link is broken", async () => {
    for (const path of builtPages) if (!visited.has(path)) await visit(path);
    const broken = [];
    for (const [link, from] of links) {
      const { pathname, hash } = new URL(link);
      const reply = await fetch(link, { redirect: "manual" });
      await reply.arrayBuffer();
      const lost = hash && hash !== "#embed" && !anchors.has(pathname + decodeURI(hash));
      if (reply.status !== 200 || lost) broken.push(`${link} on ${from}`);
    }
    expect(links.size).toBeGreaterThan(builtPages.length / 2);
    expect(broken).toEqual([]);
  });
});
