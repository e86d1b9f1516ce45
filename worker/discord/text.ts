// Text as Discord's own Markdown reads it.

/** Discord's limit on a message's `content`. UTF-16 units are never fewer than its characters. */
export const MESSAGE_LENGTH = 2000;

/** Mentions, channels, timestamps, emoji and invitations, which Discord draws even when they ping nobody. */
const MARKUP =
  /@(?=everyone|here)|<(?=\\?[@#:/]|(?:a|t|id):)|discord(?=\.gg|(?:app)?\.com\/invite)/gi;
const FENCE = /^ {0,3}(```|~~~)[^`]*$/;

const withoutMarkup = (text: string): string => text.replace(MARKUP, "$&\u200b");

/** One line that reads exactly as it was typed. */
export function literal(text: string): string {
  return withoutMarkup(text.replace(/\s+/g, " ").trim())
    .replace(/[\\*_~`|<>#[\]]|^[-+]|:(?=\/\/)/g, "\\$&")
    .replace(/^(\d+)\./, "$1\\.");
}

/** The lines of a recap. It keeps the marks that Discord shares with us, and none that is only Discord's. */
export function markdownLines(markdown: string): string[] {
  let isCode = false;
  return markdown.split(/\r?\n/).flatMap((line) => {
    // A block of code is sent as plain lines, since a message may end in the middle of it.
    if (FENCE.test(line)) {
      isCode = !isCode;
      return [];
    }
    if (isCode) return literal(line);
    return withoutMarkup(line.trimEnd())
      .replace(/\\.|\|(?=\|)|^-(?=#)/g, (found) => (found.length > 1 ? found : `\\${found}`))
      .replace(/^#{4,6} /, "### ")
      .replace(/!(?=\[[^[\]]*\]\()/g, "");
  });
}

/** Cuts a line to fit, after a space if there is one, and never within an escape or a character. */
export function splitLine(line: string, most: number): string[] {
  const parts: string[] = [];
  let rest = line;
  while (rest.length > most) {
    let end = rest.lastIndexOf(" ", most - 1) + 1;
    if (end < most / 2) {
      end = 0;
      for (const [unit] of rest.matchAll(/\\?./gsu)) {
        if (end + unit.length > most) break;
        end += unit.length;
      }
    }
    parts.push(rest.slice(0, end));
    rest = rest.slice(end);
  }
  return [...parts, rest];
}
