import { formatSigned } from "../../../rules/core/words.ts";
import { heading, label, paragraph, space, stack } from "../flow.ts";
import type { Options } from "../options.ts";
import { divider, pens } from "../ornament.ts";
import { at, circle, type Mark, MM, type Page, path, type Size, segment } from "../page.ts";
import { reverseOf, turnsSideways } from "./imposition.ts";

const REACH = 30 * MM;
/** The scales lie clear of each other, this far along the cross's arms. */
const ASIDE = 20 * MM;

function scales(): Mark[] {
  return Array.from({ length: 21 }, (_, index) => index - 10).flatMap((mm) => {
    const [along, tick] = [mm * MM, mm % 5 === 0 ? 9 : 5];
    const ticks = [
      ...segment(along, -ASIDE, along, tick - ASIDE),
      ...segment(ASIDE, along, ASIDE - tick, along),
    ];
    if (mm % 5 !== 0) return [path(ticks, pens.fine)];
    const number = mm === 0 ? "0" : formatSigned(mm);
    return [
      path(ticks, pens.fine),
      label(number, { size: 8, align: "centre" }, along, -ASIDE - 3),
      label(number, { size: 8 }, ASIDE + 3, along + 2.5),
    ];
  });
}

function captioned({ width }: Size, title: string, text: string): Mark {
  const rows = [
    ...heading(title, { face: "title", size: 20, align: "centre" }, 400),
    divider(400, 18),
    space(4),
    ...paragraph(text, { size: 11.5, align: "centre" }, 400),
  ];
  return at((width - 400) / 2, 50, stack(rows));
}

/** A cross on the front and scales on the back, which show how far a printer's backs stray. */
export function duplexTest(page: Size, options: Options): Page[] {
  const [x, y] = [page.width / 2, page.height / 2];
  const cross = [
    ...segment(x - REACH, y, x + REACH, y),
    ...segment(x, y - REACH, x, y + REACH),
    ...circle(x, y, 3 * MM),
  ];
  const before = `Print both sides at actual size, turning on the ${options.flip} edge. Then hold the sheet up to a light, with this side away from you.`;
  const after = `Read where the cross on the front meets each scale, in millimetres. Add the top reading to “move backs right” (now ${formatSigned(options.offsetX)}) and the side reading to “move backs down” (now ${formatSigned(options.offsetY)}).`;
  // The scales are read on the page as it is stored, whichever way up the cards' backs are.
  const flip = turnsSideways(page, "long") ? "long" : "short";
  return [
    { ...page, marks: [captioned(page, "Duplex test: front", before), path(cross, pens.firm)] },
    reverseOf(page, [captioned(page, "Duplex test: back", after), at(x, y, scales())], {
      ...options,
      flip,
    }),
  ];
}
