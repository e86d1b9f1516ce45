// Markdown as a tree, which pages and sheets both draw. Import it on demand: the parser is large.
import markdownIt, { type Token } from "markdown-it";
import cjkFriendly from "markdown-it-cjk-friendly";
import { type MarkdownText, type MentionSpan, PLACEHOLDER, withPlaceholders } from "./text.ts";

export interface MarkdownElement {
  /** An HTML tag's name, or `mention`. */
  readonly tag: string;
  readonly children: MarkdownNode[];
  readonly href?: string;
  /** A numbered list's first number. */
  readonly start?: number;
  readonly align?: "left" | "center" | "right";
  readonly mention?: MentionSpan;
}

export type MarkdownNode = string | MarkdownElement;

/** Lists, quotations and emphasis can nest without end, and drawing them would overflow the stack. */
const DEEPEST = 30;
const MOST_TOKENS = 15_000;

// People indent prose, and a line of dashes under it is meant as a rule. A reference's definition
// would take a line such as `[Clue]: footprints` out of the note.
const parser = markdownIt({ html: false, linkify: true, maxNesting: DEEPEST }).disable([
  "code",
  "lheading",
  "reference",
]);
// Japanese has no spaces, and CommonMark alone leaves `**「海」**は` as it was typed.
parser.use(cjkFriendly);
parser.validateLink = (address): boolean => /^(https?:\/\/|mailto:)/i.test(address);
parser.linkify.set({ fuzzyLink: false });

function elementOf(token: Token): MarkdownElement {
  const attribute = (name: string): string | undefined => token.attrGet(name)?.toString();
  return {
    tag: token.tag,
    children: [],
    href: attribute("href"),
    start: token.tag === "ol" ? Number(attribute("start") ?? 1) : undefined,
    align: attribute("style")?.replace("text-align:", "") as MarkdownElement["align"],
  };
}

/** Raw HTML stays text, an image becomes a link, and a single line break is a `br`. */
export function parseMarkdown(source: MarkdownText): MarkdownNode[] {
  const mentionAt = (index: string): MentionSpan | undefined =>
    source.mentionSpans?.[Number(index)];
  const literal = (text: string): string =>
    text.replace(PLACEHOLDER, (_, index: string) => `@${mentionAt(index)?.name ?? ""}`);
  const root: MarkdownElement = { tag: "", children: [] };
  const open = [root];
  let links = 0;
  const add = (node: MarkdownNode): void => {
    if (node) (open[Math.min(open.length - 1, DEEPEST)] as MarkdownElement).children.push(node);
  };
  const addText = (text: string): void => {
    text.split(PLACEHOLDER).forEach((part, place) => {
      const mention = place % 2 === 1 && mentionAt(part);
      if (!mention) add(part);
      else add(links > 0 ? mention.name : { tag: "mention", mention, children: [mention.name] });
    });
  };
  const within = (element: MarkdownElement): void => {
    if (open.length <= DEEPEST) add(element);
    open.push(element);
    if (element.tag === "a") links++;
  };
  const close = (): void => {
    if (open.pop()?.tag === "a") links--;
  };
  const read = (token: Token): void => {
    const { type, nesting, content, children } = token;
    if (type === "image") {
      const href = `${token.attrGet("src")}`;
      const isLink = links === 0 && href !== "";
      if (isLink) within({ tag: "a", href, children: [] });
      if (children?.length) children.forEach(read);
      else add(href);
      if (isLink) close();
    } else if (nesting === 1) within(elementOf(token));
    else if (nesting === -1) close();
    else if (children) children.forEach(read);
    else if (type === "fence") add({ tag: "pre", children: [literal(content).trimEnd()] });
    else if (type === "code_inline") add({ tag: "code", children: [literal(content)] });
    else if (token.tag) add({ tag: token.tag, children: [] });
    else addText(content);
  };
  const text = withPlaceholders(source);
  const tokens = parser.parse(text, {});
  // The parser drops what is nested deeper than its limit, so such a text is shown as it was typed.
  // So is a table whose unwritten cells would be enough to freeze a phone.
  if (tokens.length > MOST_TOKENS || tokens.some(({ level }) => level >= DEEPEST - 1))
    return [{ tag: "pre", children: [literal(text)] }];
  tokens.forEach(read);
  return root.children;
}
