import { expect, test } from "vitest";
import readingTime from "../../rules/tomes/reading-time.ts";
import { reopened, snippets } from "../../site/builder/snippets.ts";

const origin = "https://candlemark.example";
const subject = {
  origin,
  path: "/tomes/reading-time/",
  title: "Reading time",
  given: { length: "64 h", condition: "50", madness: "6" },
  linked: { length: "64 h", condition: "50", madness: "6" },
  fields: readingTime.inputs,
  result: { summary: "It takes <b>ages</b>.", source: { post: "A Post", by: "An Author" } },
};
const page = `${origin}/tomes/reading-time/?length=64+h&condition=50&madness=6`;

test("plain text has the answer, the inputs that are not hidden, the credit and the link", () => {
  expect(snippets(subject, { hide: ["madness"] }, 600).text.split("\n")).toEqual([
    "Reading time",
    "It takes <b>ages</b>.",
    "Length: monument (64 h) · Condition: fragile (+50%)",
    "After A Post, by An Author.",
    page,
  ]);
});

test("a result's table goes into the text, a line to a row", () => {
  const rows = [["3", "The bell *rings*"], ["Outside the week: Yule"]];
  const figure = { kind: "table", title: "Heard", columns: ["Rolled", "Rumour"], rows };
  const made = snippets({ ...subject, result: { summary: "Two.", figure } }, {}, 600);
  expect(made.text).toContain("\nRolled: 3 · Rumour: The bell *rings*\nOutside the week: Yule\n");
  expect(made.markdown).toContain(String.raw`Rumour: The bell \*rings\*`);
  expect(made.bbcode).toContain("Yule");
});

test("markup stays text in every snippet", () => {
  const made = snippets(subject, { title: '"><img src=x> [url=x]*a*[/url]\n# b' }, 600);
  expect(made.frame).toMatch(/^<iframe( \w+="[^"<>]*")+><\/iframe>$/);
  expect(made.markdown).toContain(String.raw`**"\>\<img src=x\> \[url=x\]\*a\*\[/url\] \# b**`);
  expect(made.markdown).toContain(String.raw`It takes \<b\>ages\</b\>.`);
  expect(made.bbcode.match(/[[<]\/?[a-z]+/g).join("")).toBe("[quote[b[/b[url[/url[/quote");
});

test("every snippet can be pasted back to reopen the builder", () => {
  for (const snippet of Object.values(snippets(subject, {}, 600))) {
    expect(origin + reopened(snippet, origin)).toBe(`${page}#embed`);
  }
  expect(reopened("https://other.example/tomes/spell/", origin)).toBeUndefined();
});
