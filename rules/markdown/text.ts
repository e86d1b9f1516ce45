// What can be done with Markdown without its parser, which the engine and embeds do not load.

/** Where `@` and a name stand in a text. */
export interface MentionSpan {
  /** The offset of the `@`, in UTF-16 code units. */
  readonly at: number;
  readonly name: string;
  /** The list of the view that has the thing. */
  readonly list: string;
  readonly id: string;
}

/** Markdown as one reader has it. A note's view row is one. */
export interface MarkdownText {
  readonly text?: string;
  readonly mentionSpans?: readonly MentionSpan[];
}

/** Unicode keeps these two for a program's own use, and Markdown takes them for letters. */
const [OPEN, CLOSE] = ["\ufdd0", "\ufdd1"];
/** Splitting by it leaves each mention's index in the odd places. */
export const PLACEHOLDER: RegExp = /\ufdd0(\d+)\ufdd1/g;

/** The text with each mention replaced. `between` is applied to the rest. */
export function replaceMentions(
  { text = "", mentionSpans = [] }: MarkdownText,
  replace: (mention: MentionSpan, index: number) => string,
  between = (part: string): string => part,
): string {
  let [result, from] = ["", 0];
  mentionSpans.forEach((mention, index) => {
    result += between(text.slice(from, mention.at)) + replace(mention, index);
    from = mention.at + 1 + mention.name.length;
  });
  return result + between(text.slice(from));
}

/** Takes the names out, so that a `*` in one is not read as a mark. */
export function withPlaceholders(source: MarkdownText): string {
  return replaceMentions(
    source,
    (_, index) => OPEN + index + CLOSE,
    (part) => part.replaceAll(OPEN, "\ufffd"),
  );
}

// Every repeat below is bounded, or stops at the character that starts a match, to stay linear.
const RULE_OR_FENCE = /^ {0,3}(?:```.*|~~~.*|[-*_=|:][-*_=|: ]{2,})$\n?/gm;
const BLOCK_MARK = /^(?: {0,3}> ?){0,9}(?: {0,20}(?:#{1,6}|[-*+]) +)?/gm;
const TABLE_ROW = /^\|(.*)\|$/gm;
const INLINE =
  /\\([!-/:-@[-`{-~])|`{1,3}([^`\n]+)`{1,3}|!?\[([^[\]]*)\]\((?:[^()]|\([^()]*\)){0,2000}\)|<(\w+:[^\s<>]+)>/g;
const EMPHASIS = /(\*{1,3}|~~|\b_{1,3})(?!\1)([^\s](?:.{0,500}?\S)??)\1/g;

function withoutEmphasis(text: string): string {
  return text.replace(EMPHASIS, (_whole, _mark, inner: string) => withoutEmphasis(inner));
}

/**
 * The words without their marks, for searches and excerpts. Lines stay lines.
 * @example plainText({ text: "# The **Voyage**" }) // "The Voyage"
 */
export function plainText(source: MarkdownText): string {
  const literals = (source.mentionSpans ?? []).map(({ name }) => name);
  const keep = (literal: string): string => OPEN + (literals.push(literal) - 1) + CLOSE;
  const restore = (text: string): string =>
    text.replace(PLACEHOLDER, (_, index: string) => literals[Number(index)] as string);
  const marked = withPlaceholders(source)
    .replace(RULE_OR_FENCE, "")
    .replace(BLOCK_MARK, "")
    .replace(TABLE_ROW, (_, cells: string) => cells.trim())
    .replace(
      INLINE,
      (_, escaped, code, label, address) => label ?? keep(restore(escaped ?? code ?? address)),
    );
  return restore(withoutEmphasis(marked)).trim();
}
