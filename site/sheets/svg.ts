import { type Mark, type Page, type PathMark, rounded, type TextMark } from "./page.ts";
import { EM } from "./text/fonts.ts";

const COMMANDS = { move: "M", line: "L", curve: "C", close: "Z" };

function colour(grey = 0): string {
  return `#${Math.round(grey * 255)
    .toString(16)
    .padStart(2, "0")
    .repeat(3)}`;
}

function pathElement({ steps, pen }: PathMark): string {
  const data = steps.map(([kind, ...points]) => COMMANDS[kind] + points.map(rounded).join(" "));
  const fill = pen.fill === undefined ? "none" : colour(pen.fill);
  const stroke = pen.width ? ` stroke="${colour(pen.grey)}" stroke-width="${pen.width}"` : "";
  const dash = pen.dash ? ` stroke-dasharray="${pen.dash.join(" ")}"` : "";
  return `<path d="${data.join("")}" fill="${fill}"${stroke}${dash}/>`;
}

/**
 * A page as a picture at its true size. Type is drawn as outlines, so it needs no fonts and
 * holds none of the person's text as markup.
 */
export function svgOf(page: Page): string {
  const outlines = new Map<string, string>();

  function textElement({ x, y, size, grey, runs }: TextMark): string {
    let uses = "";
    let pen = 0;
    for (const { font, glyphs } of runs) {
      for (const { id, advance, dx, dy } of glyphs) {
        const name = `${font.name[0]}${id}`;
        if (!outlines.has(name)) outlines.set(name, font.shaper.glyphToPath(id));
        uses += `<use href="#${name}" x="${pen + dx}"${dy ? ` y="${dy}"` : ""}/>`;
        pen += advance;
      }
    }
    const scale = rounded(size) / EM;
    const matrix = `${scale} 0 0 ${-scale} ${rounded(x)} ${rounded(y)}`;
    return `<g transform="matrix(${matrix})" fill="${colour(grey)}">${uses}</g>`;
  }

  function element(mark: Mark): string {
    if (mark.kind === "path") return pathElement(mark);
    if (mark.kind === "text") return textElement(mark);
    const move = `translate(${rounded(mark.x)} ${rounded(mark.y)})`;
    const inside = mark.marks.map(element).join("");
    return `<g transform="${move}${mark.upsideDown ? " rotate(180)" : ""}">${inside}</g>`;
  }

  const body = page.marks.map(element).join("");
  const definitions = [...outlines].map(([name, data]) => `<path id="${name}" d="${data}"/>`);
  const { width, height } = page;
  const size = `width="${width}pt" height="${height}pt" viewBox="0 0 ${width} ${height}"`;
  const paper = `<rect width="${width}" height="${height}" fill="#fff"/>`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size}><defs>${definitions.join("")}</defs>${paper}${body}</svg>`;
}
