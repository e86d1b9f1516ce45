import { Refusal } from "../core/refusal.ts";

/** A blogger's settings for an embed. In an address each is `embed.<name>`; no input has a dot. */
export interface EmbedOptions {
  readonly title?: string;
  /** Automatic if absent. */
  readonly theme?: "light" | "dark";
  /** Six hex digits. */
  readonly accent?: string;
  readonly lock?: readonly string[];
  readonly hide?: readonly string[];
  /** The frame's fixed height in pixels: sections start folded until the embed fits. */
  readonly height?: number;
}

/** What the query of a calculator or an embed holds. */
export interface Address {
  /** Inputs under the API's names, with any `seed` and `faces`. */
  readonly given: Readonly<Record<string, string>>;
  readonly options: EmbedOptions;
  readonly refusal?: Refusal;
}

export const TITLE_LENGTH = 120;

const OPTION = /^embed\.(title|theme|accent|lock|hide|height)$/;
// Other sites add these to the links that pass through them.
const TRACKER = /^(utm_\w+|(fb|g|ms)clid|mc_[ce]id)$/;

/** Reads a query. With no inputs in it, they are the `example`. */
export function readAddress(query: string, example: object = {}): Address {
  const given = new Map<string, string>();
  const set: Record<string, string | undefined> = {};
  let refusal: Refusal | undefined;
  for (const [name, value] of new URLSearchParams(query)) {
    if (OPTION.test(name)) set[name.slice(6)] = value;
    else if (!TRACKER.test(name)) {
      if (given.has(name)) {
        refusal = new Refusal("bad-input", name, "It is given more than once.", "Give it once.");
      }
      given.set(name, value);
    }
  }
  const { title, theme, accent, lock, hide, height } = set;
  return {
    given: given.size > 0 ? Object.fromEntries(given) : { ...example },
    options: {
      title: title?.trim().slice(0, TITLE_LENGTH) || undefined,
      theme: theme === "light" || theme === "dark" ? theme : undefined,
      accent: /^#?([\da-f]{6})$/i.exec(accent ?? "")?.[1],
      lock: lock?.split(","),
      hide: hide?.split(","),
      height: Number(height) || undefined,
    },
    refusal,
  };
}

/** The query, with its `?`, that `readAddress` reads back. */
export function writeAddress(given: Address["given"], options: EmbedOptions = {}): string {
  const set = Object.entries(options).map(([name, value]) => [`embed.${name}`, `${value ?? ""}`]);
  const pairs = [...Object.entries(given), ...set].filter(([, value]) => value);
  return pairs.length > 0 ? `?${new URLSearchParams(pairs)}` : "";
}
