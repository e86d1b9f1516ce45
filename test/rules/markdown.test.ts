import * as fc from "fast-check";
import { expect, test } from "vitest";
import { parseMarkdown } from "../../rules/markdown/parse.ts";
import { plainText } from "../../rules/markdown/text.ts";

const outline = (nodes) =>
  nodes
    .map((node) =>
      typeof node === "string"
        ? node
        : `${node.tag}${node.href ? `[${node.href}]` : ""}{${outline(node.children)}}`,
    )
    .join("");

const elementsIn = (nodes) =>
  nodes.flatMap((node) => (typeof node === "string" ? [] : [node, ...elementsIn(node.children)]));

test.each([
  ["# A **b** *c*\nd\ne", "h1{A strong{b} em{c}}p{dbr{}e}", "A b c\nd\ne"],
  ["- a\n- ~~b~~\n\n> `*c*`", "ul{li{p{a}}li{p{s{b}}}}blockquote{p{code{*c*}}}", "a\nb\n\n*c*"],
  ["**「海」**は**青い。**空", "p{strong{「海」}はstrong{青い。}空}", "「海」は青い。空"],
  ["<b>a</b>", "p{<b>a</b>}", "<b>a</b>"],
  ["[a](https://example.com/b_(c))", "p{a[https://example.com/b_(c)]{a}}", "a"],
  ["![map](https://example.com/m.png)", "p{a[https://example.com/m.png]{map}}", "map"],
  [
    "2 * 3 * 4, snake_case_name, \\*a\\*",
    "p{2 * 3 * 4, snake_case_name, *a*}",
    "2 * 3 * 4, snake_case_name, *a*",
  ],
  ["***a*** **b _c_ d** **_e_**", "p{em{strong{a}} strong{b em{c} d} strong{em{e}}}", "a b c d e"],
  ["[Clue]: footprints", "p{[Clue]: footprints}", "[Clue]: footprints"],
  ["|a|b|\n|-|-|\n|c|d|", "table{thead{tr{th{a}th{b}}}tbody{tr{td{c}td{d}}}}", "a|b\nc|d"],
])("%j", (text, tree, plain) => {
  expect(outline(parseMarkdown({ text }))).toBe(tree);
  expect(plainText({ text })).toBe(plain);
});

test("a name is not read as Markdown", () => {
  const note = {
    text: "**@*X*_1**s",
    mentionSpans: [{ at: 2, name: "*X*_1", list: "tomes", id: "x" }],
  };
  expect(outline(parseMarkdown(note))).toBe("p{strong{mention{*X*_1}}s}");
  expect(plainText(note)).toBe("*X*_1s");
});

test("only known tags and safe addresses come of any text", () => {
  const parts = [
    "[a](",
    "![a](",
    ")",
    "<",
    ">",
    "javascript:x",
    "JaVa&#9;script:x",
    "data:image/png;x",
  ];
  const more = [
    "//example.com",
    "https://example.com",
    "<img src=x>",
    "*",
    "\n",
    "`",
    " ",
    "\ufdd00\ufdd1",
  ];
  const texts = fc.array(fc.constantFrom(...parts, ...more)).map((each) => each.join(""));
  fc.assert(
    fc.property(texts, (text) => {
      for (const { tag, href } of elementsIn(parseMarkdown({ text }))) {
        expect(tag).toMatch(/^(p|a|br|hr|em|strong|code|pre|ul|li|blockquote)$/);
        if (href) expect(href).toMatch(/^(https:\/\/|mailto:)/);
      }
    }),
    { numRuns: 500 },
  );
});

test.each([
  [`${"*a ".repeat(3000)}end${" b*".repeat(3000)}`],
  [`${"> ".repeat(9000)}end`],
  [`${"- ".repeat(12)}end`],
])("deep nesting loses no words (%#)", (text) => {
  expect(outline(parseMarkdown({ text }))).toContain("end");
  expect(plainText({ text })).toContain("end");
});

test("a table of mostly unwritten cells is shown as it was typed", () => {
  const text = `${"|a".repeat(500)}\n${"|-".repeat(500)}\n${"a\n".repeat(100)}`;
  expect(parseMarkdown({ text })).toHaveLength(1);
  expect(parseMarkdown({ text })[0]).toMatchObject({ tag: "pre" });
});
