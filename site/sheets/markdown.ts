import {
  type MarkdownElement,
  type MarkdownNode,
  parseMarkdown,
} from "../../rules/markdown/parse.ts";
import type { MarkdownText } from "../../rules/markdown/text.ts";
import { beside, kept, label, MUTED, measure, type Row, rowOf, type Style, space } from "./flow.ts";
import { at, type Mark, path, segment, type TextMark } from "./page.ts";
import { EM } from "./text/fonts.ts";
import { type Piece, wrapPieces } from "./text/lines.ts";
import type { Face } from "./text/shape.ts";

const HAIRLINE = { width: 0.4, grey: MUTED };
/** In ems. Nesting stops indenting, and a table lists its cells, where a column would be narrower. */
const NARROWEST = 4;
const WIDEST = 16;

const elementsOf = (nodes: readonly MarkdownNode[]): MarkdownElement[] =>
  nodes.filter((node) => typeof node !== "string");

/** The sheets have no bold, so small capitals stand for it. */
function piecesOf(nodes: readonly MarkdownNode[], face: Face, struck = false): Piece[] {
  return nodes.flatMap((node): Piece[] => {
    if (typeof node === "string") return [{ text: node, face, struck }];
    const { tag, children, href } = node;
    if (tag === "br") return [{ text: "\n", face }];
    const stressed = face === "italic" ? "roman" : "italic";
    const own = tag === "strong" ? "caps" : tag === "em" ? stressed : face;
    const pieces = piecesOf(children, own, struck || tag === "s");
    const address = href?.replace(/^mailto:/, "");
    const isSpelt =
      !address || pieces.some(({ text }) => /^https?:\/\//.test(text) || text === address);
    return isSpelt ? pieces : [...pieces, { text: ` (${address})`, face }];
  });
}

function strikesOf({ x, y, size, grey, runs }: TextMark): Mark[] {
  let right = x;
  return runs.flatMap(({ width, struck }) => {
    const [left, height] = [right, y - size * 0.25];
    right += (width * size) / EM;
    return struck ? path(segment(left, height, right, height), { width: size / 20, grey }) : [];
  });
}

function linesOf(nodes: readonly MarkdownNode[], style: Style, width: number): Row[] {
  const pieces = piecesOf(nodes, style.face ?? "roman");
  return wrapPieces(pieces, (width * EM) / style.size).map((line) => {
    const { height, marks } = rowOf(line, style, width);
    return { height, marks: [...marks, ...strikesOf(marks[0] as TextMark)] };
  });
}

function indented(nodes: readonly MarkdownNode[], style: Style, width: number, by: number): Row[] {
  const indent = width - by < NARROWEST * style.size ? 0 : by;
  return blocksOf(nodes, style, width - indent, true).map((row) => ({
    ...row,
    marks: [at(indent, 0, row.marks)],
  }));
}

function listOf({ children, start }: MarkdownElement, style: Style, width: number): Row[] {
  const markerOf = (index: number): string => (start === undefined ? "•" : `${start + index}.`);
  const gap = style.size * 0.4;
  const indent = measure(markerOf(children.length - 1), style) + gap * 1.5;
  return elementsOf(children).flatMap((item, index) => {
    const marker = { ...style, align: "right" } as const;
    const [first = space(style.size * 1.2), ...rest] = indented(
      item.children,
      style,
      width,
      indent,
    );
    const baseline = Math.min(first.height / 2, style.size) + style.size * 0.27;
    const marks = [label(markerOf(index), marker, indent - gap, baseline), ...first.marks];
    return [{ ...first, marks }, ...rest];
  });
}

function ruleOf(height: number, width: number): Row {
  return { height, marks: [path(segment(0, height / 2, width, height / 2), HAIRLINE)] };
}

function tableOf({ children }: MarkdownElement, style: Style, width: number): Row[] {
  const rows = elementsOf(children).flatMap((part) => elementsOf(part.children));
  const gap = style.size * 0.6;
  return rows.flatMap((row, index) => {
    const cells = elementsOf(row.children);
    const step = Math.min((width + gap) / cells.length, WIDEST * style.size);
    const face = index === 0 ? "caps" : style.face;
    const lines =
      step < NARROWEST * style.size
        ? linesOf(
            cells.flatMap((cell, at) => (at > 0 ? [" · ", cell] : cell)),
            { ...style, face },
            width,
          )
        : beside(
            cells.map(({ children, align }, column) => [
              column * step,
              linesOf(
                children,
                { ...style, face, align: align === "center" ? "centre" : align },
                step - gap,
              ),
            ]),
          );
    return index === 0
      ? kept([...lines, ruleOf(2, Math.min(width, step * cells.length - gap))])
      : lines;
  });
}

function blockOf(block: MarkdownElement, style: Style, width: number): Row[] {
  const { tag, children } = block;
  if (tag === "hr") return [ruleOf(style.size * 0.6, width)];
  if (tag === "ul" || tag === "ol") return listOf(block, style, width);
  if (tag === "table") return tableOf(block, style, width);
  if (tag === "blockquote" || tag === "pre") {
    const inner = tag === "pre" ? [{ tag: "p", children }] : children;
    return indented(inner, style, width, style.size * 0.8).map((row) => ({
      ...row,
      marks: [path(segment(1, 0, 1, row.height), HAIRLINE), ...row.marks],
    }));
  }
  if (!/^h\d$/.test(tag)) return linesOf(children, style, width);
  const size = style.size * (tag < "h3" ? 1.12 : 1);
  return kept(linesOf(children, { ...style, face: "caps", size }, width));
}

function blocksOf(
  nodes: readonly MarkdownNode[],
  style: Style,
  width: number,
  isNested = false,
): Row[] {
  return elementsOf(nodes).flatMap((block, index, blocks) => {
    const isParted = index > 0 && (!isNested || block.tag === "p");
    const keep = /^h\d$/.test(blocks[index - 1]?.tag ?? "");
    const parting = { ...space(style.size * (keep ? 0.1 : 0.35)), keep };
    return [...(isParted ? [parting] : []), ...blockOf(block, style, width)];
  });
}

/** Markdown as the rows of a column. A link is followed by its address. */
export function markdownRows(source: MarkdownText, style: Style, width: number): Row[] {
  return source.text ? blocksOf(parseMarkdown(source), style, width) : [];
}
