// JSON in pieces. A full campaign takes 50 MB of the isolate's 128, so its text is never held whole.

const ITEMS_IN_PIECE = 16;
const BATCH_LENGTH = 65_536;
/** Half of what a row of SQLite holds. */
const LARGEST_CHUNK = 1_000_000;
const DEEPEST = 64;
const [QUOTE, BACKSLASH, COMMA] = [34, 92, 44];
const [OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = [91, 93, 123, 125];

const encoder = new TextEncoder();

export function jsonSize(value: unknown): number {
  return encoder.encode(JSON.stringify(value)).length;
}

/** The text of `JSON.stringify(value)`, with its outermost lists a few items at a time. */
export function* stringify(value: unknown): Generator<string> {
  if (Array.isArray(value) && value.length > ITEMS_IN_PIECE) {
    for (let at = 0; at < value.length; at += ITEMS_IN_PIECE) {
      yield at === 0 ? "[" : ",";
      yield JSON.stringify(value.slice(at, at + ITEMS_IN_PIECE)).slice(1, -1);
    }
    yield "]";
  } else if (typeof value === "object" && value !== null && !Array.isArray(value)) {
    yield "{";
    yield* members(value);
    yield "}";
  } else yield JSON.stringify(value);
}

/** An object's text without its braces. */
export function* members(value: object): Generator<string> {
  const defined = Object.entries(value).filter(([, member]) => member !== undefined);
  for (const [at, [name, member]] of defined.entries()) {
    yield `${at === 0 ? "" : ","}${JSON.stringify(name)}:`;
    yield* stringify(member);
  }
}

/** Text as chunks of UTF-8, neither tiny nor huge. */
export function* encode(pieces: Iterable<string>): Generator<Uint8Array> {
  let text = "";
  function* flush(): Generator<Uint8Array> {
    const bytes = encoder.encode(text);
    text = "";
    for (let at = 0; at < bytes.length; at += LARGEST_CHUNK) {
      yield bytes.subarray(at, at + LARGEST_CHUNK);
    }
  }
  for (const piece of pieces) {
    text += piece;
    if (text.length >= BATCH_LENGTH) yield* flush();
  }
  yield* flush();
}

/** Makes each chunk only when the reader wants it. */
export function toStream(chunks: Iterator<Uint8Array>): ReadableStream<Uint8Array> {
  return new ReadableStream({
    pull(stream): void {
      const { done, value } = chunks.next();
      if (done) stream.close();
      else stream.enqueue(value);
    },
  });
}

/** The value must not change while the stream is read. The engine's rows and views never do. */
export function jsonStream(value: unknown): ReadableStream<Uint8Array> {
  return toStream(encode(stringify(value)));
}

/** Sees a list's items, and returns those to keep. A member of the root object is at depth 2. */
type ItemFilter = (items: unknown[], depth: number) => unknown[];

/**
 * Parses JSON that arrives in chunks, or throws a `SyntaxError`. It only finds where to cut the
 * outermost lists into batches; `JSON.parse` does all the reading.
 */
export class JsonParser {
  readonly #decoder = new TextDecoder();
  readonly #filter: ItemFilter;
  readonly #lists: unknown[][] = [];
  /** The text outside the lists, in which each list stands as `[its index]`. */
  #outer = "";
  #items = "";
  #depth = 0;
  /** The depth of the list that is open, or 0. */
  #listDepth = 0;
  #inString = false;
  #escaped = false;

  constructor(filter: ItemFilter = (items) => items) {
    this.#filter = filter;
  }

  /** The length of the text that is not yet parsed. */
  get buffered(): number {
    return this.#outer.length + this.#items.length;
  }

  write(chunk: Uint8Array | ArrayBuffer): void {
    const text = this.#decoder.decode(chunk, { stream: true });
    let from = 0;
    for (let at = 0; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (this.#inString) {
        this.#inString = this.#escaped || code !== QUOTE;
        this.#escaped = !this.#escaped && code === BACKSLASH;
      } else if (code === QUOTE) {
        this.#inString = true;
      } else if (code === OPEN_LIST || code === OPEN_OBJECT) {
        if (++this.#depth > DEEPEST) throw new SyntaxError(`It nests over ${DEEPEST} deep.`);
        if (this.#listDepth > 0 || code === OPEN_OBJECT) continue;
        this.#outer += `${text.slice(from, at)}[${this.#lists.push([]) - 1}`;
        [from, this.#listDepth] = [at + 1, this.#depth];
      } else if (code === CLOSE_LIST || code === CLOSE_OBJECT) {
        if (this.#depth-- !== this.#listDepth || this.#listDepth === 0) continue;
        this.#parseItems(text.slice(from, at));
        [from, this.#listDepth] = [at, 0];
      } else if (code === COMMA && this.#listDepth > 0 && this.#depth === this.#listDepth) {
        if (this.#items.length + at - from <= BATCH_LENGTH) continue;
        this.#parseItems(text.slice(from, at));
        from = at + 1;
      }
    }
    if (this.#listDepth > 0) this.#items += text.slice(from);
    else this.#outer += text.slice(from);
  }

  end(): unknown {
    return JSON.parse(this.#outer + this.#decoder.decode(), (_, value) =>
      Array.isArray(value) ? this.#lists[value[0]] : value,
    );
  }

  #parseItems(rest: string): void {
    const items = JSON.parse(`[${this.#items}${rest}]`);
    this.#items = "";
    for (const item of this.#filter(items, this.#listDepth)) this.#lists.at(-1)?.push(item);
  }
}
