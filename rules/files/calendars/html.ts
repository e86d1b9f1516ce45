import { decodeHTMLStrict } from "entities/decode";
import { Parser } from "htmlparser2";
import { refuseSize } from "../limits.ts";
import { tidy } from "../text.ts";

const PARAGRAPH = /^(p|h[1-6]|blockquote|ul|ol|table|section|pre|hr)$/;
const LINE = /^(div|li|tr|dt|dd)$/;
const UNSEEN = /^(script|style|title|template|iframe|textarea)$/;
const KNOWN_TAG =
  /<\/?(p|div|br|span|a|b|i|u|em|strong|ul|ol|li|h[1-6]|img|script|style|table)[\s/>]/i;
/** Each tag costs the parser time in proportion to its depth. Browsers stop here too. */
const MAX_DEPTH = 512;

/** HTML as plain text, with its paragraphs and list items on lines of their own. */
export function htmlToText(html: string): string {
  if (!html.includes("<")) return decodeEntities(html);
  let text = "";
  let [breaks, depth, unseen] = [0, 0, 0];
  const write = (piece: string): void => {
    if (unseen > 0 || (breaks > 0 && piece.trim() === "")) return;
    text += "\n".repeat(Math.min(breaks, 2)) + piece.replace(/\p{Cc}/gu, " ");
    breaks = 0;
  };
  const cross = (name: string, step: 1 | -1): void => {
    depth += step;
    if (depth > MAX_DEPTH) {
      refuseSize(`A note's HTML is nested more than ${MAX_DEPTH} deep.`, "Simplify that note.");
    }
    if (UNSEEN.test(name)) unseen += step;
    else if (PARAGRAPH.test(name)) breaks = 2;
    else if (LINE.test(name)) breaks ||= 1;
  };
  new Parser({
    ontext: write,
    onopentagname(name): void {
      cross(name, 1);
      if (name === "br") breaks++;
      if (name === "li") write("• ");
    },
    onclosetag(name): void {
      cross(name, -1);
      if (name === "td" || name === "th") write(" ");
    },
  }).end(html);
  return tidy(text)
    .replace(/ {2,}/g, " ")
    .replace(/ \n ?|\n /g, "\n");
}

/** Text that was escaped for a page, perhaps more than once: `&amp;#39;` is an apostrophe. */
export function decodeEntities(text: string): string {
  if (!text.includes("&")) return text;
  const decoded = decodeHTMLStrict(text.replace(/&(?:amp;){1,9}/g, "&"));
  return tidy(decoded).replace(/[^\P{Cc}\n]/gu, " ");
}

/** Text that may or may not be HTML. In `Ask <the King>`, the brackets stay. */
export function looseText(text: string): string {
  const decoded = KNOWN_TAG.test(text) ? text : decodeEntities(text);
  return KNOWN_TAG.test(decoded) ? htmlToText(decoded) : decoded;
}

const SECRET_BLOCK = /\bclass\s*=\s*(?:"[^"]{0,200}|'[^']{0,200})?\bsecret\b/i;
const LINK = /@\w{1,20}\[[^\]]{0,200}\]\{([^}]{0,200})\}/g;

/** Foundry shows such a block of a note only to its owner. */
export function hasSecretBlock(html: string): boolean {
  return SECRET_BLOCK.test(html);
}

/** A page of Foundry's journal as text. A link to a document keeps its words. */
export function foundryText(html: string): string {
  return htmlToText(html).replace(LINK, "$1");
}
