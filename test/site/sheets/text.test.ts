import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { paragraph, stack } from "../../../site/sheets/flow.ts";
import { withFonts } from "../../../site/sheets/font-coverage.ts";
import { fromDisk } from "../../../site/sheets/node.ts";
import { at } from "../../../site/sheets/page.ts";
import { printPdf } from "../../../site/sheets/pdf/print.ts";
import { checkPdf, describeWithPdfTools, pixelsOf, textOf } from "../../support/pdf.ts";
import { linesIn, pagesOf } from "../../support/sheets.ts";

const FACES = ["roman", "italic", "caps", "title"] as const;

function specimen(text: string, face = "roman", width = 560, size = 40) {
  return () => {
    const marks = [at(20, 20, stack(paragraph(text, { face, size }, width)))];
    return {
      title: "Specimen",
      credit: "",
      expectedPages: 1,
      pages: [{ width: 600, height: 110, marks }],
    };
  };
}

async function linesOf(text: string, width = 200, face = "roman") {
  const [page] = await pagesOf(specimen(text, face, width, 10));
  return linesIn(page.marks);
}

/** Where each glyph's outline should put ink, by the font's own measurements. */
function glyphBoxes({ runs, left, y, size }) {
  let pen = 0;
  return runs.flatMap(({ font, glyphs }) =>
    glyphs.flatMap(({ id, advance, dx, dy, text }) => {
      const { xBearing, yBearing, width, height } = font.shaper.glyphExtents(id);
      const [x, top] = [
        left + ((pen + dx + xBearing) * size) / 1000,
        y - ((dy + yBearing) * size) / 1000,
      ];
      pen += advance;
      const box = {
        left: x,
        top,
        right: x + (width * size) / 1000,
        bottom: top - (height * size) / 1000,
      };
      return width === 0 ? [] : { id, text, box };
    }),
  );
}

describeWithPdfTools("type on the page", () => {
  const samples = [
    "office fl fi",
    "Łukasz 死霊秘法",
    "ខ្មែរ",
    "Zoe\u0308 cafe\u0301 Vie\u0323\u0302t",
    "贄 祟 髑髏",
    "Некрономикон Σιγῆς",
    "Ångström façade 🕯",
    "العزيف",
  ];

  it.each(samples.flatMap((text) => FACES.map((face) => [text, face])))(
    "%s in %s has ink to the edges of every glyph's box, and the same text",
    async (text, face) => {
      const job = specimen(text, face);
      const { bytes, missing } = await printPdf(job, fromDisk);
      const pixels = pixelsOf(bytes, 3);
      const glyphs = linesIn((await pagesOf(job))[0].marks).flatMap(glyphBoxes);
      expect(glyphs.length).toBeGreaterThan(2);
      for (const { id, text, box } of glyphs) {
        expect(id, text).not.toBe(0);
        const ink = pixels.inkIn(box);
        // A blank glyph has no ink, and the wrong glyph has another shape.
        for (const side in box)
          expect(Math.abs(ink?.[side] - box[side]), `${text} ${side}`).toBeLessThan(1.5);
      }
      expect(missing).toEqual([]);
      expect(textOf(bytes)).toBe(text);
    },
  );

  it("joins Arabic letters, and leaves 738 as 738", async () => {
    const job = specimen("العزيف 738");
    const { bytes } = await printPdf(job, fromDisk);
    const glyphs = linesIn((await pagesOf(job))[0].marks).flatMap(glyphBoxes);
    expect(glyphs.map(({ text }) => text).join("")).toBe("738فيزعلا");
    // Lam, ain and zain are one stroke, so no column of pixels across them is empty.
    const [zain, , lam] = glyphs.slice(5).map(({ box }) => box);
    const pixels = pixelsOf(bytes, 3);
    for (let left = zain.left + 0.5; left < lam.right - 1; left += 1 / 3) {
      expect(pixels.inkIn({ left, right: left + 0.01 })).toBeDefined();
    }
    expect(textOf(bytes).split(" ").sort()).toEqual(["738", "العزيف"]);
  });

  it("names a character that no font has, and draws a box for it", async () => {
    const job = specimen("a한b א");
    const { bytes, missing } = await printPdf(job, fromDisk);
    expect(missing).toEqual(["한 U+D55C HANGUL SYLLABLE HAN", "א U+05D0 HEBREW LETTER ALEF"]);
    const box = linesIn((await pagesOf(job))[0].marks).flatMap(glyphBoxes)[1];
    expect(box.id).toBe(0);
    expect(pixelsOf(bytes, 2).inkIn(box.box)).toBeDefined();
  });

  it("keeps as text what looks like an operator", async () => {
    const text = ") Tj ET \\ <00> endstream";
    const { bytes } = await printPdf(specimen(text), fromDisk);
    checkPdf(bytes);
    expect(textOf(bytes)).toBe(text);
  });
});

describe("lines", () => {
  it("breaks at a Windows line ending", async () => {
    expect((await linesOf("a\r\nb")).map(({ text }) => text)).toEqual(["a", "b"]);
  });

  it("keeps the gap of an empty line", async () => {
    const [[a, b], [one, two]] = [await linesOf("a\nb"), await linesOf("one\n\ntwo")];
    expect(two.y - one.y).toBeCloseTo(2 * (b.y - a.y));
  });

  it("wraps Japanese with no spaces, and starts no line with 。", async () => {
    const text = "その本は濡れていた。頁は冷たい。誰も読まない。".repeat(4);
    for (let width = 40; width < 160; width += 10) {
      const lines = (await linesOf(text, width)).map((line) => line.text);
      expect(lines.length).toBeGreaterThan(3);
      expect(lines.filter((line) => line.startsWith("。"))).toEqual([]);
      expect(lines.join("")).toBe(text);
    }
  });

  it("wraps Khmer between its words", async () => {
    const lines = await linesOf("ភាសាខ្មែរ".repeat(8), 70);
    expect(lines.length).toBeGreaterThan(2);
    for (const { text } of lines) expect(text).toMatch(/^(ភាសា|ខ្មែរ)+$/);
  });

  it("sets a right-to-left paragraph against the right margin, first word rightmost", async () => {
    const [first, second] = await linesOf("كتاب العزيف (1) نسخة قديمة جدا", 70);
    expect(first.right).toBeCloseTo(90);
    expect(second.right).toBeCloseTo(90);
    expect(first.text.endsWith([..."كتاب"].reverse().join(""))).toBe(true);
  });

  it("never passes the measure and never loses a character", async () => {
    const piece = fc.constantFrom(
      ..."aW.-(é死。😀 \n\t",
      "office",
      "ខ្មែរ",
      "العزيف",
      "738",
      "m".repeat(40),
    );
    const sorted = (text: string) => [...text.replace(/\s/g, "")].sort().join("");
    await fc.assert(
      fc.asyncProperty(
        fc.array(piece),
        fc.integer({ min: 25, max: 200 }),
        fc.constantFrom(...FACES),
        async (pieces, width, face) => {
          const lines = await linesOf(pieces.join(""), width, face);
          for (const { left, right } of lines)
            expect(left > 19.99 && right < 20.01 + width).toBe(true);
          expect(sorted(lines.map(({ text }) => text).join(""))).toBe(sorted(pieces.join("")));
        },
      ),
    );
  });

  it("sets any string at all", async () => {
    const set = (text: string) =>
      withFonts(fromDisk, async () => paragraph(text, { size: 10 }, 80));
    await fc.assert(
      fc.asyncProperty(fc.string({ unit: "binary" }), async (text) => {
        expect((await set(`${text}\ud800`)).length).toBeGreaterThan(0);
      }),
    );
  });
});
