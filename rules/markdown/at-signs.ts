// Where a mention can begin and end. The engine and the form's suggestions both go by this.

// In doubt, such as after a fence that is never closed, `@` counts: a name left as text is not hidden.
const CODE_OR_AT =
  /^[ >*+\d.-]{0,12}(`{3,}(?=[^`\n]*$)|~{3,}(?!~))[\s\S]*?\n[ >*+\d.-]{0,12}\1|\\.|(`+)[^`\n]+\2(?!`)|`+|https?:\/\/[!-(*-~]+|[@＠]/gm;
/** Scripts in which a name runs straight on into the next word. */
const UNSPACED = /[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Khmer}]/u;

function isWordPart(character = ""): boolean {
  return /[\p{L}\p{N}\p{M}]/u.test(character) && !UNSPACED.test(character);
}

/** The offset of each `@` that is outside code and addresses, and is not escaped. */
export function atSigns(text: string): number[] {
  return Array.from(text.matchAll(CODE_OR_AT)).flatMap(({ 0: found, index }) =>
    "@＠".includes(found) && !isWordPart(text[index - 1]) ? index : [],
  );
}

/** Whether an offset is in the middle of a word. */
export function splitsWord(text: string, at: number): boolean {
  return isWordPart(text[at - 1]) && isWordPart(text[at]);
}

/** A name as any keyboard may give it: in any case, without accents, and with straight apostrophes. */
export function looseName(name: string): string {
  return name
    .normalize("NFD")
    .toLowerCase()
    .replace(/[\u0300-\u036f]/g, "")
    .normalize()
    .replace(/[‘’]/g, "'")
    .replace(/\s/g, " ");
}
