import "./markdown.css";
import { h, type JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { MarkdownNode, parseMarkdown } from "../../rules/markdown/parse.ts";
import { type MarkdownText, type MentionSpan, plainText } from "../../rules/markdown/text.ts";

interface MarkdownProps extends MarkdownText {
  /** Draws a mention. Without it, one is just the name. */
  mention?(mention: MentionSpan): JSX.Element;
}

function draw(node: MarkdownNode, mention: MarkdownProps["mention"]): JSX.Element | string {
  if (typeof node === "string") return node;
  if (node.mention) return mention?.(node.mention) ?? node.mention.name;
  const { tag, href, start, align } = node;
  const children = node.children.map((child) => draw(child, mention));
  // A note's headings are its own, and stay out of the page's outline.
  if (/^h\d$/.test(tag)) return <p class={`heading ${tag}`}>{children}</p>;
  if (tag === "a")
    return href ? (
      <a href={href} target="_blank" rel="noopener noreferrer nofollow">
        {children}
      </a>
    ) : (
      <span>{children}</span>
    );
  const dir = /^(p|ul|ol|blockquote)$/.test(tag) ? "auto" : undefined;
  // A keyboard must be able to scroll a wide table.
  const tabIndex = tag === "table" ? 0 : undefined;
  return h(tag, { start, dir, tabIndex, class: align }, ...children);
}

let parse: typeof parseMarkdown | undefined;

/** Formatted text. It is plain until the parser has been fetched, or if that fails. */
export function Markdown({ text, mentionSpans, mention }: MarkdownProps): JSX.Element | null {
  const [isReady, setReady] = useState(!!parse);
  useEffect(() => {
    if (isReady || !text) return;
    import("../../rules/markdown/parse.ts").then(
      ({ parseMarkdown }) => {
        parse = parseMarkdown;
        setReady(true);
      },
      () => {},
    );
  }, [isReady, text]);
  const nodes = useMemo(() => parse?.({ text, mentionSpans }), [isReady, text, mentionSpans]);
  if (!text) return null;
  return (
    <div class="markdown">
      {nodes?.map((node) => draw(node, mention)) ?? (
        <p class="unformatted">{plainText({ text, mentionSpans })}</p>
      )}
    </div>
  );
}
