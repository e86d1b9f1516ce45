import { jsPDF } from "jspdf";
import { fromDisk } from "../../site/sheets/node.ts";
import type { Mark, Page } from "../../site/sheets/page.ts";

const FONTS = ["roman", "italic", "titling"] as const;

/** A font cut down to printable ASCII and our punctuation, as the binary string jsPDF takes. */
async function latinOnly(name: (typeof FONTS)[number]): Promise<string> {
  const { instance } = await WebAssembly.instantiate(await fromDisk("subsetter"));
  const memory = instance.exports.memory as WebAssembly.Memory;
  const call = (entry: string, ...args: number[]): number =>
    (instance.exports[entry] as (...args: number[]) => number)(...args);
  const bytes = await fromDisk(name);
  call("_initialize");
  const data = call("malloc", bytes.length);
  new Uint8Array(memory.buffer).set(bytes, data);
  const face = call("hb_face_create", call("hb_blob_create", data, bytes.length, 2, 0, 0), 0);
  const input = call("hb_subset_input_create_or_fail");
  const ascii = Array.from({ length: 95 }, (_, index) => 32 + index);
  for (const code of [...ascii, ...[..."−·“”’"].map((each) => each.charCodeAt(0))]) {
    call("hb_set_add", call("hb_subset_input_unicode_set", input), code);
  }
  // jsPDF uses neither layout tables nor hints, so it is spared reading them.
  for (const tag of ["GSUB", "GPOS", "GDEF"]) {
    call("hb_set_add", call("hb_subset_input_set", input, 3), Buffer.from(tag).readInt32BE());
  }
  call("hb_subset_input_set_flags", input, 1);
  const blob = call("hb_face_reference_blob", call("hb_subset_or_fail", face, input));
  const [start, length] = [call("hb_blob_get_data", blob, 0), call("hb_blob_get_length", blob)];
  return Buffer.from(memory.buffer, start, length).toString("latin1");
}

type Call = (pdf: jsPDF) => void;

const OPERATORS = { move: "m", line: "l", curve: "c", close: "h" };

/** The calls that draw these marks, leaving out any that would only repeat the present state. */
function callsFor(
  marks: readonly Mark[],
  left: number,
  top: number,
  state: Map<string, string>,
): Call[] {
  const setting = (name: string, value: unknown, call: Call): Call[] =>
    state.get(name) === `${value}` || !state.set(name, `${value}`) ? [] : [call];
  return marks.flatMap((mark): Call[] => {
    if (mark.kind === "group") return callsFor(mark.marks, left + mark.x, top + mark.y, state);
    if (mark.kind === "text") {
      const { x, y, size, grey, runs } = mark;
      const text = runs.flatMap(({ glyphs }) => glyphs.map((glyph) => glyph.text)).join("");
      const font = runs[0]?.font.name;
      if (!font) return [];
      return [
        ...setting("font", font, (pdf) => pdf.setFont(font)),
        ...setting("size", size, (pdf) => pdf.setFontSize(size)),
        ...setting("ink", grey, (pdf) => pdf.setTextColor(grey * 255)),
        (pdf) => pdf.text(text, left + x, top + y),
      ];
    }
    const { width, grey = 0, fill, dash = [] } = mark.pen;
    const steps = mark.steps.map(([kind, ...points]) => ({
      op: OPERATORS[kind],
      c: points.map((length, axis) => length + (axis % 2 === 0 ? left : top)),
    }));
    if (steps.length === 0) return [];
    if (!width) return [(pdf) => pdf.setFillColor(`${fill}`).path(steps).fill()];
    return [
      ...setting("width", width, (pdf) => pdf.setLineWidth(width)),
      ...setting("grey", grey, (pdf) => pdf.setDrawColor(grey * 255)),
      ...setting("dash", dash, (pdf) => pdf.setLineDashPattern([...dash], 0)),
      (pdf) => pdf.path(steps).stroke(),
    ];
  });
}

/**
 * jsPDF at its best: Latin-only fonts, no compression, and our finished layout to copy, so that
 * it draws the same marks and pays nothing to measure, break or fit text. It does not kern.
 */
export async function loadJsPdf(): Promise<(pages: readonly Page[]) => () => ArrayBuffer> {
  const fonts = await Promise.all(
    FONTS.map(async (name) => [name, await latinOnly(name)] as const),
  );
  return (pages) => {
    const calls = pages.map(({ marks }) => callsFor(marks, 0, 0, new Map()));
    const { width, height } = pages[0] as Page;
    const orientation = width > height ? "landscape" : "portrait";
    const settings = { compress: false, putOnlyUsedFonts: true, floatPrecision: 2 };
    return () => {
      const pdf = new jsPDF({ ...settings, unit: "pt", format: [width, height], orientation });
      for (const [name, bytes] of fonts)
        pdf.addFileToVFS(name, bytes).addFont(name, name, "normal");
      calls.forEach((page, index) => {
        if (index > 0) pdf.addPage();
        for (const call of page) call(pdf);
      });
      return pdf.output("arraybuffer");
    };
  };
}
