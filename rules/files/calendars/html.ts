import { Tokenizer } from "htmlparser2";
import { tidy } from "../text.ts";

const PARAGRAPH = /^(p|h[1-6]|blockquote|ul|ol|table|section|pre|hr)$/;
const LINE = /^(div|li|tr|dt|dd)$/;
const UNSEEN = /^(script|style|title|template|iframe|textarea)$/;
const KNOWN_TAG =
  /<\/?(p|div|br|span|a|b|i|u|em|strong|ul|ol|li|h[1-6]|img|script|style|table)[\s/>]/i;

function ignore(): void {}

/** The tokenizer alone, since the parser's cost grows with the square of the nesting. */
function strip(html: string): string {
  const pieces: string[] = [];
  let breaks = 0;
  let unseen = "";
  const write = (text: string): void => {
    if (unseen) return;
    if (breaks > 0 && text.trim() === "") return;
    if (breaks > 0) pieces.push(breaks > 1 ? "\n\n" : "\n");
    pieces.push(text);
    breaks = 0;
  };
  const onTag = (start: number, end: number, opens: boolean): void => {
    const name = html.slice(start, end).toLowerCase();
    if (PARAGRAPH.test(name)) breaks = 2;
    else if (name === "br") breaks++;
    else if (LINE.test(name)) breaks ||= 1;
    else if (opens && !unseen && UNSEEN.test(name)) unseen = name;
    else if (!opens && name === unseen) unseen = "";
    else if (!opens && (name === "td" || name === "th")) write(" ");
    if (opens && name === "li") write("• ");
  };
  const tokenizer = new Tokenizer(
    {},
    {
      ontext: (start, end) => write(html.slice(start, end)),
      ontextentity: (codePoint) => write(String.fromCodePoint(codePoint)),
      onopentagname: (start, end) => onTag(start, end, true),
      onclosetag: (start, end) => onTag(start, end, false),
      onattribdata: ignore,
      onattribentity: ignore,
      onattribend: ignore,
      onattribname: ignore,
      oncdata: ignore,
      oncomment: ignore,
      ondeclaration: ignore,
      onend: ignore,
      onopentagend: ignore,
      onprocessinginstruction: ignore,
      onselfclosingtag: ignore,
    },
  );
  tokenizer.write(html);
  tokenizer.end();
  return pieces.join("");
}

/** HTML as plain text, with its paragraphs and list items on lines of their own. */
export function htmlToText(html: string): string {
  if (!html.includes("<")) return decodeEntities(html);
  const text = strip(html.replace(/[\t\n\r]/g, " "));
  return tidy(text)
    .replace(/ {2,}/g, " ")
    .replace(/ \n ?|\n /g, "\n");
}

/** Text that was escaped for a page, perhaps more than once: `&amp;#39;` is an apostrophe. */
export function decodeEntities(text: string): string {
  if (!text.includes("&")) return text;
  return tidy(strip(text.replace(/&(amp;)+/g, "&").replaceAll("<", "&lt;")));
}

/** Text that may or may not be HTML. In `Ask <the King>`, the brackets stay. */
export function looseText(text: string): string {
  const decoded = KNOWN_TAG.test(text) ? text : decodeEntities(text);
  return KNOWN_TAG.test(decoded) ? htmlToText(decoded) : decoded;
}
