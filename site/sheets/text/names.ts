import { unicodeReadableName } from "unicode-name";

/** `한 U+D55C HANGUL SYLLABLE HAN`. A control character is not shown, since a terminal would obey it. */
export function describeCharacter(character: string): string {
  const code = character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0");
  const shown = /\p{C}/u.test(character) ? "" : `${character} `;
  return `${shown}U+${code} ${unicodeReadableName(character)}`;
}
