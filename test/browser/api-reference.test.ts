import { get } from "node:http";
import { expect, it } from "vitest";
import { catalog } from "../../rules/catalog.ts";
import { describeInBrowser, useBrowser } from "../support/browser.ts";
import { useServer } from "../support/server.ts";

const server = useServer();

it("gives a browser the API's own replies, not the 404 page", async () => {
  for (const path of ["/v1", "/v1/dice/odds?dice=d6", "/v1/nothing"]) {
    // Node's fetch would replace Sec-Fetch-Mode.
    const { headers } = await new Promise((resolve) =>
      get(server.url + path, { headers: { "sec-fetch-mode": "navigate" } }, (reply) =>
        resolve(reply.resume()),
      ),
    );
    expect(headers["content-type"]).toContain("json");
  }
});

describeInBrowser("the API reference", () => {
  const openPage = useBrowser();

  it("copies an example's command, as edited", async () => {
    const page = await openPage({ permissions: ["clipboard-read", "clipboard-write"] });
    await page.goto(`${server.url}/api/`);
    const example = page.getByRole("form", { name: "A first example" });
    await example.getByLabel("Address").fill("/v1/dice/odds?dice=d6");
    await example.getByRole("button", { name: "Copy" }).click();
    await example.getByText("Copied").waitFor();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
      `curl '${server.url}/v1/dice/odds?dice=d6'`,
    );
  });

  it("runs every example", async () => {
    const page = await openPage();
    await page.goto(`${server.url}/api/`);
    await page.$$eval("form.example", (forms) => forms.map((form) => form.requestSubmit()));
    await page.waitForFunction(() => !document.querySelector(".example-reply:empty"));
    const replies = await page.locator(".example-reply").allTextContents();
    expect(replies.length).toBeGreaterThan(catalog.length);
    expect(replies.filter((reply) => !reply.startsWith("HTTP 20"))).toEqual([
      expect.stringContaining("madness"),
    ]);
  });
});
