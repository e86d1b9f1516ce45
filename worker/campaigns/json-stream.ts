import { Problem } from "../replies.ts";
import { parseBody } from "../requests.ts";

const BATCH = 65_536;
const DEEPEST = 64;
const [QUOTE, BACKSLASH, COMMA] = [34, 92, 44];
const [OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = [91, 93, 123, 125];

/**
 * Parses a JSON object, except that the items of any list directly inside it go to `take`, a
 * few at a time, and leave the list empty. Parsed whole, a long history would outgrow the
 * worker's 128 MB. This only finds where to cut; `JSON.parse` does all the reading.
 */
export async function parseInParts(
  texts: AsyncIterable<string>,
  take: (items: unknown[]) => void,
): Promise<unknown> {
  let [outer, items] = ["", ""];
  let [depth, inString, escaped, inList] = [0, false, false, false];
  for await (const text of texts) {
    let from = 0;
    for (let at = 0; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (inString) {
        inString = escaped || code !== QUOTE;
        escaped = !escaped && code === BACKSLASH;
      } else if (code === QUOTE) {
        inString = true;
      } else if (code === OPEN_LIST || code === OPEN_OBJECT) {
        if (++depth > DEEPEST) throw new Problem(400, `The JSON nests over ${DEEPEST} deep.`);
        if (depth !== 2 || code === OPEN_OBJECT) continue;
        outer += text.slice(from, at + 1);
        [from, inList] = [at + 1, true];
      } else if (code === CLOSE_LIST || code === CLOSE_OBJECT) {
        if (depth-- !== 2 || !inList) continue;
        take(parseBody(`[${items}${text.slice(from, at)}]`) as unknown[]);
        [items, from, inList] = ["", at, false];
      } else if (code === COMMA && inList && depth === 2 && items.length + at - from > BATCH) {
        take(parseBody(`[${items}${text.slice(from, at)}]`) as unknown[]);
        [items, from] = ["", at + 1];
      }
    }
    if (inList) items += text.slice(from);
    else outer += text.slice(from);
  }
  return parseBody(outer);
}
