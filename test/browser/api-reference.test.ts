import { get } from "node:http";
import { expect, it } from "vitest";
import { catalog } from "../../rules/catalog.ts";
import { describeInBrowser, useBrowser } from "../support/browser.ts";
import { useServer } from "../support/server.ts";

const server = useServer();

it("describes every rule in OpenAPI, with no reference left dangling", async () => {
  const response = await fetch(`${server.url}/openapi.json`);
  expect(response.headers.get("access-control-allow-origin")).toBe("*");
  const text = await response.text();
  const { paths, components } = JSON.parse(text);
  for (const { id, inputs, roll } of catalog) {
    expect(paths[`/v1/${id}`].get.parameters.map(({ name }) => name)).toEqual(Object.keys(inputs));
    expect(`/v1/${id}/roll` in paths).toBe(roll !== undefined);
  }
  expect(paths).toHaveProperty(["/v1/campaigns/{id}/commands"]);
  for (const [, kind, name] of text.matchAll(/"#\/components\/(\w+)\/([^"]+)"/g)) {
    expect(components[kind]).toHaveProperty([name]);
  }
});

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
