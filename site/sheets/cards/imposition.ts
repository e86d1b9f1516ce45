import { Refusal } from "../../../rules/core/refusal.ts";
import { type Options, papers } from "../options.ts";
import { pens } from "../ornament.ts";
import { at, type Mark, MM, type Page, type PathStep, path, type Size, segment } from "../page.ts";
import type { Piece } from "./faces.ts";

/** A quarter of an inch, which desk printers can reach. */
const PAPER_MARGIN = 18;

/** Where cards lie on the paper. The grid is centred, so it is the same from behind. */
export interface CardGrid {
  readonly page: Size;
  readonly card: Size;
  /** What is cut out: one card, or a front and back to fold. */
  readonly cut: Size;
  readonly bleed: number;
  /** The left and top edges of the cuts. */
  readonly xs: readonly number[];
  readonly ys: readonly number[];
}

function edges(paper: number, cut: number, bleed: number): number[] {
  const pitch = cut + 2 * bleed;
  const length = Math.floor((paper - 2 * PAPER_MARGIN) / pitch + 1e-9);
  return Array.from({ length }, (_, index) => (paper - length * pitch) / 2 + index * pitch + bleed);
}

export function capacityOf({ xs, ys }: CardGrid): number {
  return xs.length * ys.length;
}

/** The paper is turned on its side only if more cards fit that way. Cards are never scaled. */
export function gridFor(card: Size, options: Options): CardGrid {
  const bleed = options.bleed * MM;
  const cut = { ...card, width: card.width * (options.backs === "fold" ? 2 : 1) };
  const on = (width: number, height: number): CardGrid => {
    const [xs, ys] = [edges(width, cut.width, bleed), edges(height, cut.height, bleed)];
    return { page: { width, height }, card, cut, bleed, xs, ys };
  };
  const { width, height } = papers[options.paper];
  const [upright, sideways] = [on(width, height), on(height, width)];
  const grid = capacityOf(sideways) > capacityOf(upright) ? sideways : upright;
  if (capacityOf(grid) > 0) return grid;
  const fix = "Choose a smaller card, less bleed, or backs that are not folded.";
  throw new Refusal("bad-input", "size", "A card of this size does not fit the paper.", fix);
}

/** Marks in the margins, in line with every cut, and dotted ones in line with every fold. */
function cropMarks({ page, card, cut, bleed, xs, ys }: CardGrid): Mark[] {
  const [left, top] = [(xs[0] ?? 0) - bleed - 2, (ys[0] ?? 0) - bleed - 2];
  const [right, bottom, length] = [page.width - left, page.height - top, 12];
  const down = (x: number): PathStep[] => [
    ...segment(x, top, x, top - length),
    ...segment(x, bottom, x, bottom + length),
  ];
  const across = (y: number): PathStep[] => [
    ...segment(left, y, left - length, y),
    ...segment(right, y, right + length, y),
  ];
  const cutXs = [...new Set(xs.flatMap((x) => [x, x + cut.width]))];
  const cutYs = [...new Set(ys.flatMap((y) => [y, y + cut.height]))];
  const cuts = [...cutXs.flatMap(down), ...cutYs.flatMap(across)];
  const folds = cut.width > card.width ? xs.flatMap((x) => down(x + card.width)) : [];
  // Marks in so narrow a margin may be out of a printer's reach, so the corners get crosses too.
  const corners =
    Math.min(left, top) < PAPER_MARGIN
      ? cutXs.flatMap((x) =>
          cutYs.flatMap((y) => [...segment(x - 3, y, x + 3, y), ...segment(x, y - 3, x, y + 3)]),
        )
      : [];
  return [
    path(cuts, pens.fine),
    path(corners, pens.pencil),
    path(folds, { ...pens.fine, dash: [1.5, 1.5] }),
  ];
}

/** Whether turning the sheet over swaps its left and right, rather than its top and bottom. */
export function turnsSideways({ width, height }: Size, flip: Options["flip"]): boolean {
  return width < height === (flip === "long");
}

/** The far side of a sheet, on which marks laid out as if it turned like a book land aright. */
export function reverseOf(page: Size, marks: readonly Mark[], options: Options): Page {
  const [x, y] = [options.offsetX * MM, options.offsetY * MM];
  const placed = turnsSideways(page, options.flip)
    ? at(x, y, marks)
    : at(page.width + x, page.height + y, marks, true);
  return { ...page, marks: [placed] };
}

function sheetOf(pieces: readonly Piece[], grid: CardGrid, options: Options): Page[] {
  const { page, card, cut, xs, ys } = grid;
  const fronts = cropMarks(grid);
  const backs: Mark[] = [];
  pieces.forEach(({ front, back }, index) => {
    const [x = 0, y = 0] = [xs[index % xs.length], ys[Math.floor(index / xs.length)]];
    fronts.push(at(x + cut.width - card.width, y, front));
    if (back && options.backs === "fold") fronts.push(at(x, y, back));
    else if (back) backs.push(at(page.width - x - card.width, y, back));
  });
  const obverse = { ...page, marks: fronts };
  // Even an empty reverse is printed, or the next fronts would land on it.
  return options.backs === "duplex" ? [obverse, reverseOf(page, backs, options)] : [obverse];
}

export function* impose(
  pieces: Iterable<Piece>,
  grid: CardGrid,
  options: Options,
): Generator<Page> {
  let waiting: Piece[] = [];
  for (const piece of pieces) {
    if (waiting.push(piece) < capacityOf(grid)) continue;
    yield* sheetOf(waiting, grid, options);
    waiting = [];
  }
  if (waiting.length > 0) yield* sheetOf(waiting, grid, options);
}
