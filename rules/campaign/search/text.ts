// How a query and a text are compared: by the starts of words, without case, accents or width.

/** Scripts that are written without spaces, where a word can start anywhere. */
const UNSPACED = String.raw`[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Thai}\p{sc=Laoo}\p{sc=Khmr}\p{sc=Mymr}ーｰﾞﾟ〆\u3099\u309a]`;
const WORD = new RegExp(
  String.raw`(?:(?![\p{P}\p{S}])${UNSPACED})+|(?:(?!${UNSPACED})[\p{L}\p{N}\p{M}])+`,
  "gu",
);
const STARTS_UNSPACED = new RegExp(`^${UNSPACED}`, "u");
/** Accents, Hebrew and Arabic vowels, soft hyphens and variation selectors. Japanese voicing stays. */
const IGNORED = /(?=\p{M})[\u0300-\u036f\u0591-\u05c7\u064b-\u0670]|\u00ad|\p{VS}/gu;
/** Letters that Unicode does not take apart. */
const PLAIN: Readonly<Record<string, string>> = {
  ß: "ss",
  æ: "ae",
  œ: "oe",
  ø: "o",
  ł: "l",
  đ: "d",
  ð: "d",
  þ: "th",
  ı: "i",
  ς: "σ",
};
const KATAKANA_OFFSET = 0x60;
const LONGEST_TOKEN = 24;
const EXCERPT = { before: 40, length: 160 };

function fold(text: string): string {
  if (/^[ -~\n]*$/.test(text)) return text.toLowerCase();
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(IGNORED, "")
    .normalize()
    .replace(
      /[ßæœøłđðþıςァ-ヶ]/g,
      (letter) => PLAIN[letter] ?? String.fromCharCode(letter.charCodeAt(0) - KATAKANA_OFFSET),
    );
}

export function wordsOf(text: string): string[] {
  return fold(text).match(WORD) ?? [];
}

/** Tells whether a text has a word from `wordsOf`. */
export function matcher(text: string): (word: string) => boolean {
  const words = ` ${wordsOf(text).join(" ")}`;
  return (word) => words.includes(STARTS_UNSPACED.test(word) ? word : ` ${word}`);
}

/** Whether a name could give a sentence a word: by having it, or unspaced, by having part of it. */
export function mayGive(name: string): (word: string) => boolean {
  const has = matcher(name);
  const parts = wordsOf(name).filter((part) => STARTS_UNSPACED.test(part));
  const runsInto = (first: string, second: string): boolean =>
    [...first].some((_, at, all) => second.startsWith(all.slice(at).join("")));
  return (word) =>
    has(word) ||
    parts.some((part) => word.includes(part) || runsInto(part, word) || runsInto(word, part));
}

/** What an index keeps of a word. Unspaced text is kept as each character with the next. */
export function tokensOf(word: string): string[] {
  if (!STARTS_UNSPACED.test(word))
    return word.length > LONGEST_TOKEN ? [[...word].slice(0, LONGEST_TOKEN).join("")] : [word];
  return [...word].map((character, at, all) => character + (all[at + 1] ?? ""));
}

/** A line's worth of a text, from a little before the first of some words. */
export function excerptOf(whole: string, words: readonly string[]): string {
  const text = whole.replace(/\s+/g, " ").trim();
  if (text.length <= EXCERPT.length) return text;
  let found = 0;
  for (const { 0: written, index } of text.matchAll(WORD)) {
    const word = words.find(matcher(written));
    if (word === undefined) continue;
    found = index + fold(written).indexOf(word);
    break;
  }
  const earliest = Math.max(0, Math.min(found - EXCERPT.before, text.length - EXCERPT.length));
  const space = text.indexOf(" ", earliest);
  const start = earliest > 0 && space >= 0 && space < found ? space + 1 : earliest;
  const end = start + EXCERPT.length;
  // A cut may have fallen inside a character.
  const cut = text.slice(start, end).replace(/\p{Cs}/gu, "");
  return `${start > 0 ? "…" : ""}${cut}${end < text.length ? "…" : ""}`;
}
