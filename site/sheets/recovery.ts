import { encode } from "uqr";
import { heading, label, MUTED, measure, paragraph, type Row, shortened, space } from "./flow.ts";
import { type Options, pageSize } from "./options.ts";
import { at, type Layout, path, rectangle } from "./page.ts";
import { pageFrameOf } from "./page-frame.ts";

const CODE_SIDE = 260;
const ADVICE = [
  "There is no account and no password: this link is the only way back in. Scan the code, or type the address into a browser. After the # it has only digits, the letters a to f, and one full stop.",
  "Whoever holds this page can read every secret, and change or delete the campaign. Keep it from your players, who get their own links from Sharing.",
  "If it goes astray, make a new GM link in Sharing, revoke this one, and print a new sheet.",
];

/** One path, so that no seam shows between squares. Level Q survives a crease or a stain. */
function qrCode(text: string, width: number): Row {
  const { data, size } = encode(text, { border: 4, ecc: "Q" });
  const unit = CODE_SIDE / size;
  const squares = data.flatMap((row, y) =>
    row.flatMap((dark, x) => (dark ? rectangle(x * unit, y * unit, unit, unit) : [])),
  );
  const marks = [at((width - CODE_SIDE) / 2, 0, [path(squares, { fill: 0 })])];
  return { height: CODE_SIDE, marks };
}

/** One page that holds a GM's link. It is not among `sheets`, since no file holds a link. */
export function layOutRecovery(name: string, address: string, options: Options): Layout {
  const frame = pageFrameOf(pageSize(options, "portrait"), "", "gm");
  const { width } = frame;
  const title = { size: 19, align: "centre" } as const;
  // On one line, so that it can be copied from the PDF.
  const size = Math.min(15, width / measure(address, { size: 1 }));
  const link = label(address, { size, align: "centre" }, width / 2, 18);
  const advice = ADVICE.flatMap((text) => [
    ...paragraph(text, { size: 12.5, leading: 1.3 }, width - 120),
    space(9),
  ]);
  const page = frame.page([
    space(24),
    ...frame.head("Recovery sheet", "The GM’s link to"),
    ...heading(shortened(name, title, 2.5 * width), title, width),
    space(14),
    qrCode(address, width),
    { height: 30, marks: [link] },
    ...paragraph(
      "Keep this page private",
      { face: "caps", size: 12, grey: MUTED, align: "centre" },
      width,
    ),
    space(22),
    ...advice.map((row) => ({ ...row, marks: [at(60, 0, row.marks)] })),
  ]);
  return { title: `${name}: Recovery sheet (GM)`, credit: "", expectedPages: 1, pages: [page] };
}
