import type { LoadAsset } from "../assets.ts";
import type { Font } from "../text/fonts.ts";

type Call =
  | "_initialize"
  | "malloc"
  | "hb_set_add"
  | `hb_blob_${"create" | "destroy" | "get_data" | "get_length"}`
  | `hb_face_${"create" | "destroy" | "reference_blob"}`
  | `hb_subset_${"or_fail" | "preprocess"}`
  | `hb_subset_input_${"create_or_fail" | "destroy" | "glyph_set" | "set" | "set_flags"}`;

/** harfbuzzjs ships this module without a wrapper. See hb-subset.h. */
type Exports = Record<Call, (...pointers: number[]) => number> & { memory: WebAssembly.Memory };

const WRITABLE = 2;
const NO_HINTING = 0x01;
const NOTDEF_OUTLINE = 0x40;
const DROPPED_TABLES = 3;
/** The glyphs are already chosen and placed, so a reader needs nothing but their outlines. */
const UNUSED_TABLES = [
  "GSUB",
  "GPOS",
  "GDEF",
  "BASE",
  "STAT",
  "vhea",
  "vmtx",
  "gasp",
  "name",
  "post",
].map((tag) => [...tag].reduce((code, letter) => (code << 8) | letter.charCodeAt(0), 0));

function tableOf(font: Font, tag: string): DataView {
  const { buffer, byteOffset, byteLength } = (font.face.referenceTable(tag) as Uint8Array).slice();
  return new DataView(buffer, byteOffset, byteLength);
}

/** Finds the glyphs that a composite one, such as é, is made of. See OpenType's `glyf` table. */
function componentFinder(font: Font): (glyph: number) => number[] {
  const [outlines, offsets] = [tableOf(font, "glyf"), tableOf(font, "loca")];
  const long = tableOf(font, "head").getInt16(50) === 1;
  const offsetOf = (id: number): number =>
    long ? offsets.getUint32(id * 4) : offsets.getUint16(id * 2) * 2;
  return (glyph) => {
    const start = offsetOf(glyph);
    const components: number[] = [];
    let more = offsetOf(glyph + 1) > start && outlines.getInt16(start) < 0;
    for (let at = start + 10; more; ) {
      const flags = outlines.getUint16(at);
      components.push(outlines.getUint16(at + 2));
      at += (flags & 0x01 ? 8 : 6) + (flags & 0x08 ? 2 : flags & 0x40 ? 4 : flags & 0x80 ? 8 : 0);
      more = (flags & 0x20) !== 0;
    }
    return components;
  };
}

export interface Subset {
  readonly bytes: Uint8Array<ArrayBuffer>;
  /** The original number of each glyph in it. */
  readonly glyphs: readonly number[];
}

export type Subsetter = (font: Font, used: Iterable<number>) => Subset;

function subsetterOn(hb: Exports): Subsetter {
  const prepared = new Map<Font, { face: number; componentsOf: (glyph: number) => number[] }>();

  function prepare(font: Font): { face: number; componentsOf: (glyph: number) => number[] } {
    const data = hb.malloc(font.bytes.length);
    new Uint8Array(hb.memory.buffer).set(font.bytes, data);
    const blob = hb.hb_blob_create(data, font.bytes.length, WRITABLE, 0, 0);
    const face = hb.hb_subset_preprocess(hb.hb_face_create(blob, 0));
    const source = { face, componentsOf: componentFinder(font) };
    prepared.set(font, source);
    return source;
  }

  return (font, used) => {
    const { face, componentsOf } = prepared.get(font) ?? prepare(font);
    // HarfBuzz renumbers glyphs in order but does not say how, so we must know all that it keeps.
    const kept = new Set([0, ...used]);
    for (const glyph of kept) for (const component of componentsOf(glyph)) kept.add(component);
    const input = hb.hb_subset_input_create_or_fail();
    const wanted = hb.hb_subset_input_glyph_set(input);
    for (const glyph of kept) hb.hb_set_add(wanted, glyph);
    for (const tag of UNUSED_TABLES) {
      hb.hb_set_add(hb.hb_subset_input_set(input, DROPPED_TABLES), tag);
    }
    hb.hb_subset_input_set_flags(input, NO_HINTING | NOTDEF_OUTLINE);
    const subset = hb.hb_subset_or_fail(face, input);
    hb.hb_subset_input_destroy(input);
    if (!subset) throw new Error(`The ${font.name} font could not be subset.`);
    const blob = hb.hb_face_reference_blob(subset);
    const start = hb.hb_blob_get_data(blob, 0);
    const bytes = new Uint8Array(hb.memory.buffer, start, hb.hb_blob_get_length(blob)).slice();
    hb.hb_blob_destroy(blob);
    hb.hb_face_destroy(subset);
    return { bytes, glyphs: [...Uint16Array.from(kept).sort()] };
  };
}

let subsetter: Subsetter | undefined;

export async function loadSubsetter(load: LoadAsset): Promise<Subsetter> {
  if (!subsetter) {
    const { instance } = await WebAssembly.instantiate(await load("subsetter"));
    const hb = instance.exports as Exports;
    hb._initialize();
    subsetter = subsetterOn(hb);
  }
  return subsetter;
}
