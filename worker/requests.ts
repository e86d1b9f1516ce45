import { type Given, isGiven } from "../rules/core/inputs.ts";
import { Refusal } from "../rules/core/refusal.ts";
import { formatNumber } from "../rules/core/words.ts";
import { Problem } from "./replies.ts";

/** The query's inputs. One given twice is refused, since either choice could be wrong. */
export function readQuery(url: string): Given {
  const query: Record<string, string> = Object.create(null);
  const start = url.indexOf("?");
  if (start < 0) return query;
  new URLSearchParams(url.slice(start)).forEach((value, name) => {
    if (name in query) {
      const fix = "Give it once; separate the items of a list with commas.";
      throw new Refusal("bad-input", name.slice(0, 60), "It is given more than once.", fix);
    }
    query[name] = value;
  });
  return query;
}

/** The body as text, refused as soon as it is known to be over `limit` bytes. */
export async function readText(request: Request, limit: number): Promise<string> {
  const tooLarge = (): Problem =>
    new Problem(413, `The body is over the limit of ${formatNumber(limit)} bytes. Send less.`);
  const declared = request.headers.get("content-length");
  if (Number(declared) > limit) throw tooLarge();
  if (declared !== null || !request.body) return request.text();
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of request.body) {
    size += chunk.length;
    if (size > limit) throw tooLarge();
    chunks.push(chunk);
  }
  return new Blob(chunks).text();
}

export function parseBody(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new Problem(400, "The body is not valid JSON. Check its brackets and quotes.");
  }
}

/** A body that holds inputs by name. */
export function parseInputs(text: string): Given {
  const body = parseBody(text);
  if (isGiven(body)) return body;
  throw new Refusal("bad-input", "", "The body is not an object.", "Send the inputs by name.");
}
