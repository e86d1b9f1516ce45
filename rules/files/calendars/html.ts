import { characterEntitiesHtml4 } from "character-entities-html4";
import { tidy } from "../text.ts";

const PARAGRAPH = /^(p|h[1-6]|blockquote|ul|ol|table|section|pre|hr)$/;
const LINE = /^(div|li|tr|dt|dd)$/;
const UNSEEN = /^(script|style|title|template|iframe|textarea)$/;
const KNOWN_TAG =
  /<\/?(p|div|br|span|a|b|i|u|em|strong|ul|ol|li|h[1-6]|img|script|style|table)[\s/>]/i;

// The result is only ever shown as text, so this need not be a parser that makes HTML safe; and
// loading a full one's entity table would slow every start of the worker. Every closer is
// optional, so no match fails and the time is linear.
const MARKUP =
  /<!--.*?(?:-->|$)|<[!?][^>]*>?|<(\/?)([a-z][^\s/>]*)(?:[^>=]+|=\s*(?:"[^"]*"?|'[^']*'?)?){0,500}>?/gis;
const ENTITY = /&(?:#(\d{1,7})|#x([\da-f]{1,6})|(\w{2,8}));/gi;

function decode(text: string): string {
  if (!text.includes("&")) return text;
  return text.replace(ENTITY, (whole, decimal?: string, hex?: string, name = "") => {
    if (name === "apos") return "'";
    if (Object.hasOwn(characterEntitiesHtml4, name)) return characterEntitiesHtml4[name] as string;
    const code = hex ? Number.parseInt(hex, 16) : Number(decimal);
    if (code < 32) return code === 10 ? "\n" : " ";
    return code <= 0x10ffff ? String.fromCodePoint(code).toWellFormed() : whole;
  });
}

/** HTML as plain text, with its paragraphs and list items on lines of their own. */
export function htmlToText(html: string): string {
  if (!html.includes("<")) return decodeEntities(html);
  let text = "";
  let breaks = 0;
  let unseen = "";
  const write = (piece: string): void => {
    if (unseen || (breaks > 0 && piece.trim() === "")) return;
    text += "\n".repeat(Math.min(breaks, 2)) + decode(piece.replace(/[\t\n\r]/g, " "));
    breaks = 0;
  };
  let at = 0;
  for (const { 0: whole, 1: closes, 2: tag = "", index } of html.matchAll(MARKUP)) {
    if (index > at) write(html.slice(at, index));
    at = index + whole.length;
    const name = tag.toLowerCase();
    if (unseen) unseen = closes && name === unseen ? "" : unseen;
    else if (PARAGRAPH.test(name)) breaks = 2;
    else if (name === "br") breaks++;
    else if (LINE.test(name)) breaks ||= 1;
    else if (!closes && UNSEEN.test(name)) unseen = name;
    else if (closes && (name === "td" || name === "th")) write(" ");
    if (!closes && name === "li") write("• ");
  }
  write(html.slice(at));
  return tidy(text)
    .replace(/ {2,}/g, " ")
    .replace(/ \n ?|\n /g, "\n");
}

/** Text that was escaped for a page, perhaps more than once: `&amp;#39;` is an apostrophe. */
export function decodeEntities(text: string): string {
  return text.includes("&") ? tidy(decode(text.replace(/&(?:amp;){1,9}/g, "&"))) : text;
}

/** Text that may or may not be HTML. In `Ask <the King>`, the brackets stay. */
export function looseText(text: string): string {
  const decoded = KNOWN_TAG.test(text) ? text : decodeEntities(text);
  return KNOWN_TAG.test(decoded) ? htmlToText(decoded) : decoded;
}
