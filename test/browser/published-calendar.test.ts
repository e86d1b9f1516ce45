import { expect, test } from "vitest";
import { asWordPress, overflowOf, useBlog } from "../support/blog.ts";
import { accessibilityFaults, describeInBrowser, useBrowser } from "../support/browser.ts";
import { useServer } from "../support/server.ts";

describeInBrowser("a published campaign's calendar", () => {
  const server = useServer();
  const openPage = useBrowser();
  const post = useBlog();
  const patiently = (read) => expect.poll(read, { timeout: 20_000 });

  function call(method, path, key?, body?) {
    const headers = {
      "content-type": "application/json",
      ...(key && { authorization: `Bearer ${key}` }),
    };
    return fetch(`${server.url}/v1/campaigns${path}`, {
      method,
      headers,
      body: JSON.stringify(body),
    });
  }

  test("embeds with no key and no secret, until it is unpublished", async () => {
    const { id, keys } = await (
      await call("POST", "", undefined, { name: "<i>Salt</i> Marsh" })
    ).json();
    await call("POST", `/${id}/commands`, keys.gm, [
      { type: "note.add", title: "<b>Eel</b> fair", text: "Bring nets.", secret: false },
      { type: "note.add", title: "The dam breaks" },
    ]);
    await call("POST", `/${id}/public`, keys.gm);
    await patiently(async () => (await call("GET", `/${id}/public`)).status).toBe(200);

    // A careless GM's address, with the key in it.
    const address = `${server.url}/calendar/published/?id=${id}&key=${keys.gm}`;
    const builder = await openPage();
    await builder.goto(`${address}#embed`);
    const snippet = await builder.getByLabel("Snippet", { exact: true }).inputValue();
    expect(snippet).toContain(`/embed/calendar/published/?id=${id}"`);
    const { html } = await (
      await fetch(`${server.url}/oembed?${new URLSearchParams({ url: address })}`)
    ).json();
    expect(snippet + html).not.toContain(keys.gm);

    const page = await openPage({ viewport: { width: 320, height: 640 } });
    const calls = [];
    page.on("request", (request) => request.url().includes("/v1/") && calls.push(request));
    await page.goto(post(asWordPress(html)));
    await page.locator("blockquote").waitFor({ state: "hidden" });
    const frame = page.frames()[1];
    await patiently(() => overflowOf(frame)).toEqual([0, 0]);
    expect(await frame.locator("main").innerText()).toMatch(
      /<i>Salt<\/i> Marsh.*It is .*<b>Eel<\/b> fair/s,
    );
    await frame.getByRole("button", { name: /Eel/ }).click();
    await frame.getByText("Bring nets.").waitFor();
    expect(calls.map((each) => each.url())).toEqual([`${server.url}/v1/campaigns/${id}/public`]);
    expect(await (await calls[0].response()).text()).not.toContain("The dam breaks");
    expect(await accessibilityFaults(frame)).toEqual([]);
    expect([...builder.errors, ...page.errors]).toEqual([]);

    await call("DELETE", `/${id}/public`, keys.gm);
    await patiently(async () => (await call("GET", `/${id}/public`)).status).toBe(404);
    const later = await openPage();
    await later.goto(post(snippet));
    await later.frameLocator("iframe").getByText("This calendar is not published.").waitFor();
  });
});
