import { type EmbedOptions, writeAddress } from "../../rules/links/address.ts";
import { escapeHtml, FRAME_WIDTH, frameHtml } from "../../rules/links/frame.ts";
import { statedInputs } from "../embed/stated.ts";
import type { Subject } from "./subject.ts";

/** The result as lines of plain text. */
export interface Quotation {
  readonly title: string;
  readonly summary: string;
  readonly inputs: string;
  readonly credit: string;
  readonly link: string;
}

export function embedAddress({ origin, path, given }: Subject, options: EmbedOptions): string {
  return `${origin}/embed${path}${writeAddress(given, { ...options, height: undefined })}`;
}

export function quotationOf(subject: Subject, options: EmbedOptions): Quotation {
  const { origin, path, fields, given, result } = subject;
  const shown = Object.keys(fields).filter((name) => !options.hide?.includes(name));
  const oneLine = (text: string): string => text.replace(/\s+/g, " ").trim();
  return {
    title: oneLine(options.title ?? "") || subject.title,
    summary: oneLine(result.summary),
    inputs: oneLine(statedInputs(fields, given, shown).join(" · ")),
    credit: result.source ? `After ${result.source.post}, by ${result.source.by}.` : "",
    link: origin + path + writeAddress(given),
  };
}

function markdown({ title, summary, inputs, credit, link }: Quotation): string {
  const plain = (text: string): string =>
    text.replace(/[\\`*_[\]<>&|~#]|^[-+]/g, "\\$&").replace(/^(\d+)([.)])/, "$1\\$2");
  const last = `${plain(credit)} [Open in Candlemark](${link})`.trim();
  const lines = [`**${plain(title)}**`, plain(summary), plain(inputs), last];
  return `> ${lines.filter(Boolean).join("\n>\n> ")}`;
}

function bbcode({ title, summary, inputs, credit, link }: Quotation): string {
  // BBCode has no escape, but no forum reads a tag that starts with a zero-width space.
  const plain = (text: string): string => text.replace(/[[<]/g, "$&\u200b");
  const last = `${plain(credit)} [url=${link}]Open in Candlemark[/url]`.trim();
  const lines = [`[b]${plain(title)}[/b]`, plain(summary), plain(inputs), last];
  return `[quote]${lines.filter(Boolean).join("\n")}[/quote]`;
}

export const ways = {
  script: ["Self-sizing frame", "Blogger, Ghost or your own HTML. It grows to fit what it shows."],
  frame: ["Plain frame", "For a host that strips scripts. It is tall enough for a phone."],
  address: ["Address", "Paste it on a line of its own in self-hosted WordPress, or in a chat."],
  embed: ["Frame address", "For Notion’s embed block, which you then drag to size."],
  markdown: ["Markdown", "For Reddit, wikis and other hosts with no frames."],
  bbcode: ["BBCode", "For forums."],
  text: ["Plain text", "For mail and feeds."],
  picture: ["Picture", "For Substack, Medium or WordPress.com. Link the picture to this address."],
} as const;

export type Way = keyof typeof ways;

/** What the blogger copies for each way out. `height` is what the embed needs on a phone. */
export function snippets(
  subject: Subject,
  options: EmbedOptions,
  height: number,
): Record<Way, string> {
  const { origin, path, given } = subject;
  const quotation = quotationOf(subject, options);
  const embed = embedAddress(subject, options);
  const frame = frameHtml({ address: embed, title: quotation.title, width: FRAME_WIDTH, height });
  return {
    script: `${frame}\n<script src="${escapeHtml(origin)}/embed.js" async></script>`,
    frame,
    address: origin + path + writeAddress(given, { ...options, height: undefined }),
    embed,
    markdown: markdown(quotation),
    bbcode: bbcode(quotation),
    text: Object.values(quotation).filter(Boolean).join("\n"),
    picture: quotation.link,
  };
}

/** The builder's address for a pasted embed: its address or any snippet that holds it. */
export function reopened(pasted: string, origin: string): string | undefined {
  const found = /https?:\/\/[^\s"'<>)\]]+/.exec(pasted)?.[0].replaceAll("&amp;", "&");
  const url = URL.parse(found ?? "");
  const path = /^(?:\/embed)?(\/[a-z]+\/[a-z-]+)\/?$/.exec(url?.pathname ?? "")?.[1];
  return url?.origin === origin && path ? `${path}/${url.search}#embed` : undefined;
}
