import type { Row } from "./flow.ts";
import { at, circle, KAPPA, type Mark, type PathStep, type Pen, path, segment } from "./page.ts";

export const pens = {
  firm: { width: 0.8 },
  fine: { width: 0.35 },
  /** Lines to write on. */
  pencil: { width: 0.3, grey: 0.6 },
  dotted: { width: 0.45, grey: 0.45, dash: [0.45, 1.6] },
  solid: { fill: 0 },
} satisfies Record<string, Pen>;

export function lozenge(x: number, y: number, across: number, down = across): PathStep[] {
  return [
    ...segment(x - across, y, x, y - down),
    ["line", x + across, y],
    ["line", x, y + down],
    ["close"],
  ];
}

/** A rectangle with a quarter circle bitten out of each corner, as on a bookplate. */
export function plaque(x: number, y: number, width: number, height: number, r: number): PathStep[] {
  const [right, bottom, k] = [x + width, y + height, r * KAPPA];
  return [
    ...segment(x + r, y, right - r, y),
    ["curve", right - r, y + k, right - k, y + r, right, y + r],
    ["line", right, bottom - r],
    ["curve", right - k, bottom - r, right - r, bottom - k, right - r, bottom],
    ["line", x + r, bottom],
    ["curve", x + r, bottom - k, x + k, bottom - r, x, bottom - r],
    ["line", x, y + r],
    ["curve", x + k, y + r, x + r, y + k, x + r, y],
    ["close"],
  ];
}

/** A swelled rule with a lozenge at its heart, centred in `width`. */
export function divider(width: number, height: number): Row {
  const [x, y, arm] = [width / 2, height / 2, Math.min(width * 0.3, 70)];
  const taper = (side: number): PathStep[] => [
    ...segment(x + side * 5, y - 0.45, x + side * arm, y),
    ["line", x + side * 5, y + 0.45],
    ["close"],
  ];
  return { height, marks: [path([...taper(-1), ...lozenge(x, y, 2.4), ...taper(1)], pens.solid)] };
}

export function rule(width: number, height: number, pen: Pen = pens.fine): Row {
  return { height, marks: [path(segment(0, height / 2, width, height / 2), pen)] };
}

/**
 * At least `least` lines to write on, and more if there is room. `rules` divide the columns.
 * However small the type, the lines are as far apart as a pencil needs.
 */
export function ruled(
  width: number,
  least: number,
  rules: readonly number[] = [],
  pitch = 15,
): Row {
  const draw = (height: number): Mark[] => {
    const count = Math.floor(height / pitch);
    const ys = Array.from({ length: count }, (_, line) => ((line + 1) * height) / count - 1);
    const columns = rules.flatMap((x) => segment(x, 0, x, height - 1));
    return [path([...ys.flatMap((y) => segment(0, y, width, y)), ...columns], pens.pencil)];
  };
  return { height: least * pitch, marks: [], grow: draw };
}

/** A candle marked off in hours, standing on `x`, `y`. It is 40 points tall. */
export function candle(x: number, y: number): Mark {
  const flame: PathStep[] = [
    ["move", 0, -40],
    ["curve", 0.6, -36.5, 3, -35, 3, -32.4],
    ["curve", 3, -28.6, -3, -28.6, -3, -32.4],
    ["curve", -3, -35, -0.2, -36.5, 0, -40],
  ];
  const body: PathStep[] = [
    ...segment(-3.6, -3.5, -3.6, -26.5),
    ["curve", -1, -25.5, 1, -26, 3.6, -27],
    ["line", 3.6, -3.5],
    ...segment(0, -26.2, 0, -30),
    ...segment(-11, -3.5, 11, -3.5),
    ["curve", 7, 1, -7, 1, -11, -3.5],
    ...circle(12.6, -5.4, 2.4),
  ];
  const hours = [-21, -16.5, -12, -7.5].flatMap((mark) => segment(-3.6, mark, 0.6, mark));
  return at(x, y, [path(flame, pens.solid), path(body, { width: 0.6 }), path(hours, pens.fine)]);
}
