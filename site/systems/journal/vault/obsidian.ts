// Obsidian runs raw HTML, fetches images and has marks of its own. So a note is never copied: it
// is written out again from its tree, in which everything but the allowed marks is text.
import {
  type MarkdownElement,
  type MarkdownNode,
  parseMarkdown,
} from "../../../../rules/markdown/parse.ts";
import type { MarkdownText } from "../../../../rules/markdown/text.ts";

/** A `[[link]]` to a row's file, if it has one. */
export type LinkTo = (id: string, name: string) => string | undefined;

const MARKS = /[\\`*_[\]#|~$^]|[=%](?=[=%]|$)|^[-+>=%(]|!$|:(?=\/\/|:)/g;

/** Text on one line that stays text, wherever it is put. */
export function escaped(text: string): string {
  return text
    .replace(/[\p{Cc}\p{Zl}\p{Zp}]/gu, " ")
    .replace(/^ +/, " ")
    .replace(MARKS, "\\$&")
    .replace(/^( ?\d+)([.)])(?= |$)|^( )([-+>])/, "$1$3\\$2$4")
    .replace(/&(?=#?\w+;)/g, "&amp;")
    .replaceAll("<", "&lt;");
}

const WRAPS: Readonly<Record<string, string>> = { strong: "**", em: "*", s: "~~" };
/** Parsers disagree on where such code ends. */
const UNSAFE_CODE = /[`<[|\\\n]/;
/** Dataview runs code that starts so, in a line or as a block. */
const QUERY = /^\s*\$?=/;

function inline(nodes: readonly MarkdownNode[], linkTo: LinkTo): string {
  const parts = nodes.map((node): string => {
    if (typeof node === "string") return escaped(node);
    const { tag, children, href, mention } = node;
    if (tag === "br") return "  \n";
    const code = tag === "code" && `${children[0]}`;
    if (code && !UNSAFE_CODE.test(code) && !QUERY.test(code)) return `\`${code}\``;
    const inner = inline(children, linkTo);
    if (mention) return linkTo(mention.id, mention.name) ?? inner;
    if (href)
      return `[${inner}](${href.replace(/[()]/g, (mark) => (mark === "(" ? "%28" : "%29"))})`;
    return `${WRAPS[tag] ?? ""}${inner}${WRAPS[tag] ?? ""}`;
  });
  return parts.join("");
}

const elementsOf = (nodes: readonly MarkdownNode[]): MarkdownElement[] =>
  nodes.filter((node) => typeof node !== "string");

function table({ children }: MarkdownElement, linkTo: LinkTo): string {
  const rows = elementsOf(children).flatMap((part) =>
    elementsOf(part.children).map((row) => elementsOf(row.children)),
  );
  const inCell: LinkTo = (id, name) => linkTo(id, name)?.replace("|", "\\|");
  const [head, ...body] = rows.map((cells) => cells.map((cell) => inline(cell.children, inCell)));
  const rule = rows[0]?.map(
    ({ align }) => ({ left: "---", center: ":-:", right: "--:" })[align ?? "left"],
  );
  return [head, rule, ...body].map((cells) => `| ${cells?.join(" | ")} |`).join("\n");
}

function block(element: MarkdownElement, linkTo: LinkTo, isNested: boolean): string {
  const { tag, children, start } = element;
  if (tag === "hr") return "***";
  if (tag === "table") return table(element, linkTo);
  if (tag === "blockquote") return blocks(children, linkTo).replace(/^/gm, "> ");
  if (tag === "pre") {
    // Within a list or a quotation, parsers disagree on where a fence ends too.
    if (isNested || QUERY.test(`${children[0]}`))
      return `${children[0]}`.split("\n").map(escaped).join("  \n");
    // With no language, since Obsidian and its plugins run some.
    const longest = (`${children[0]}`.match(/`+/g) ?? []).reduce(
      (most, run) => Math.max(most, run.length),
      2,
    );
    return ["`".repeat(longest + 1), children[0], "`".repeat(longest + 1)].join("\n");
  }
  if (tag === "ul" || tag === "ol") {
    const items = elementsOf(children).map((item, index) => {
      const marker = start === undefined ? "- " : `${start + index}. `;
      return (
        marker +
        blocks(item.children, linkTo).replace(/\n(?=.)/gs, `\n${" ".repeat(marker.length)}`)
      );
    });
    return items.join("\n");
  }
  const text = inline(children, linkTo);
  return /^h\d$/.test(tag) ? `${"#".repeat(Number(tag[1]))} ${text}` : text;
}

function blocks(nodes: readonly MarkdownNode[], linkTo: LinkTo, isNested = true): string {
  return elementsOf(nodes)
    .map((element) => block(element, linkTo, isNested))
    .join("\n\n");
}

export function obsidianMarkdown(source: MarkdownText, linkTo: LinkTo): string {
  return blocks(parseMarkdown(source), linkTo, false);
}

export type Properties = Readonly<
  Record<string, string | number | boolean | { link: string } | undefined>
>;

/** A JSON string is a YAML one. A word joiner keeps Obsidian from taking text for a link. */
function quoted(text: string): string {
  const plain = text
    .replace(/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\ufffe\uffff]/gu, " ")
    .replace(/^\s*(?=\[|[a-z][\w+.-]*:\S)/i, "\u2060");
  return JSON.stringify(plain).replaceAll("<", "\\u003c").replaceAll("[", "\\u005b");
}

export function frontMatter(properties: Properties): string {
  const lines = Object.entries(properties).flatMap(([name, value]) => {
    if (value === undefined) return [];
    return `${name}: ${typeof value === "string" ? quoted(value) : typeof value === "object" ? JSON.stringify(value.link) : value}`;
  });
  return ["---", ...lines, "---"].join("\n");
}
