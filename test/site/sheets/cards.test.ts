import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { readInputs } from "../../../rules/core/inputs.ts";
import { READABLE } from "../../../site/sheets/cards/faces.ts";
import { gridFor, impose } from "../../../site/sheets/cards/imposition.ts";
import { fromDisk } from "../../../site/sheets/node.ts";
import { cardSizeOf, limits, optionFields } from "../../../site/sheets/options.ts";
import { path, rectangle } from "../../../site/sheets/page.ts";
import { printPdf } from "../../../site/sheets/pdf/print.ts";
import { examples } from "../../../site/sheets/systems.ts";
import {
  checkPdf,
  describeWithPdfTools,
  infoOf,
  pixelsOf,
  textOf,
  wordsOf,
} from "../../support/pdf.ts";
import { csv, jobOf, linesIn, pagesOf, pdfOf } from "../../support/sheets.ts";

const MM = 72 / 25.4;

/** Tomes whose titles, TOMEA and so on, are on both their sides. */
function tomes(count: number, more = {}) {
  const title = (index: number) => `TOME${String.fromCharCode(65 + (index % 26))}`;
  return [
    csv(Array.from({ length: count }, (_, index) => ({ title: title(index), length: 1, ...more }))),
  ];
}

function titlesOf(pdf: Uint8Array, page: number) {
  return wordsOf(pdf).filter((word) => word.page === page && /^TOME[A-Z]$/.test(word.text));
}

function inReadingOrder(words) {
  const sorted = words.toSorted((a, b) => Math.round(a.y - b.y) || a.x - b.x);
  return sorted.map(({ text }) => text.at(-1)).join("");
}

describeWithPdfTools("a long text", () => {
  const look = `${Array.from({ length: 249 }, (_, index) => `word${index}`).join(" ")} ZZEND`;

  it("shrinks to a readable size, runs on, and ends inside a frame", async () => {
    const job = await jobOf("tome-cards", tomes(1, { look }));
    const { bytes } = await printPdf(job, fromDisk);
    const sizes = linesIn((await pagesOf(job))[0].marks).filter(({ text }) => /word\d/.test(text));
    expect(new Set(sizes.map(({ size }) => size))).toEqual(new Set([READABLE]));
    expect(textOf(bytes).match(/word\d+|ZZEND/g)).toEqual(look.split(" "));
    expect(textOf(bytes)).toContain("TOMEA continued, 2 of");
    const end = wordsOf(bytes).find(({ text }) => text === "ZZEND");
    const left = 27.5 + 180 * Math.floor((end.x - 27.5) / 180);
    expect(left).toBeGreaterThan(27.5);
    const frame = pixelsOf(bytes, 2).inkIn({ left, right: left + 180, top: 43, bottom: 295 });
    expect(frame.right - frame.left).toBeCloseTo(167, -0.5);
    expect([end.left > frame.left + 5, end.right < frame.right - 5]).toEqual([true, true]);
    expect([end.top > frame.top + 5, end.bottom < frame.bottom - 5]).toEqual([true, true]);
  });
});

describeWithPdfTools("imposition", () => {
  it("fits nine poker cards on one page of A4, or of Letter", async () => {
    expect(infoOf(await pdfOf("tome-cards", tomes(9)))).toMatchObject({
      pages: 1,
      width: 595,
      height: 842,
    });
    const letter = await pdfOf("tome-cards", tomes(9), { paper: "letter" });
    expect(infoOf(letter)).toMatchObject({ pages: 1, width: 612, height: 792 });
  });

  it("runs backs C B A on the long edge, and reverses the rows on the short", async () => {
    const long = await pdfOf("tome-cards", tomes(6), { backs: "duplex" });
    const short = await pdfOf("tome-cards", tomes(6), { backs: "duplex", flip: "short" });
    expect(inReadingOrder(titlesOf(long, 1))).toBe("ABCDEF");
    expect(inReadingOrder(titlesOf(long, 2))).toBe("CBAFED");
    expect(inReadingOrder(titlesOf(short, 2))).toBe("DEFABC");
  });

  const cases = [1, 3, 6, 10].flatMap((count) => [
    [count, "long", 0],
    [count, "short", 0],
  ]);
  // With bleed, more fit with the paper on its side, where the edges change places.
  it.each([...cases, [10, "long", 3], [10, "short", 3]])(
    "puts the only back of %i cards exactly behind its front (%s edge, bleed %i)",
    async (count, flip, bleed) => {
      const options = readInputs(optionFields, { backs: "duplex", flip, bleed });
      const solid = [path(rectangle(0, 0, 180, 252), { fill: 0 })];
      const pieces = Array.from({ length: count }, (_, index) =>
        index === count - 1 ? { front: solid, back: solid } : { front: [] },
      );
      const pages = [...impose(pieces, gridFor(cardSizeOf("poker"), options), options)];
      const { bytes } = await printPdf(
        () => ({ title: "", credit: "", expectedPages: 1, pages }),
        fromDisk,
      );
      const { width, height } = pages[0];
      expect(pages.length).toBe(count > 9 ? 4 : 2);
      const back = pixelsOf(bytes, 2, pages.length).inkIn({});
      const sideways = width < height ? flip === "long" : flip === "short";
      const behind = sideways
        ? { ...back, left: width - back.right, right: width - back.left }
        : { ...back, top: height - back.bottom, bottom: height - back.top };
      const around = {
        left: behind.left - 1,
        top: behind.top - 1,
        right: behind.right + 1,
        bottom: behind.bottom + 1,
      };
      const front = pixelsOf(bytes, 2, pages.length - 1).inkIn(around);
      for (const side in front)
        expect(Math.abs(front[side] - behind[side])).toBeLessThanOrEqual(0.5);
      expect([back.right - back.left, back.bottom - back.top].map(Math.floor)).toEqual([180, 252]);
    },
  );

  it("puts five 3.5 × 5 in cards on Letter as four and one, at full size", async () => {
    const pdf = await pdfOf("tome-cards", tomes(5), { paper: "letter", size: "3.5 × 5 in" });
    expect([1, 2, 3].map((page) => inReadingOrder(titlesOf(pdf, page)))).toEqual(["ABCD", "E", ""]);
    const [a, b, c] = titlesOf(pdf, 1).toSorted((x, y) => x.text.localeCompare(y.text));
    expect(b.x - a.x).toBeCloseTo(252, 1);
    expect(c.y - a.y).toBeCloseTo(360, 1);
  });

  it("keeps the trim at 180 × 252 pt with 3 mm of bleed, and bleeds the back", async () => {
    const pdf = await pdfOf("tome-cards", tomes(1), { bleed: "3 mm", backs: "duplex" });
    const front = pixelsOf(pdf, 4);
    const marks = (length: number, isInk: (at: number) => boolean) =>
      Array.from({ length }, (_, at) => at).filter((at) => isInk(at) && !isInk(at - 1));
    const ink = front.inkIn({});
    const xs = marks(front.width, (x) => front.isInk(x, (ink.top + 2) * 4));
    const ys = marks(front.height, (y) => front.isInk((ink.left + 2) * 4, y));
    expect([(xs[1] - xs[0]) / 4, (ys[1] - ys[0]) / 4]).toEqual([180, 252]);
    expect((xs[2] - xs[1]) / 4).toBeCloseTo(6 * MM, 0);
    const back = pixelsOf(pdf, 4, 2).inkIn({});
    expect(back.right - back.left).toBeCloseTo(180 + 6 * MM, -0.3);
  });

  it.each(["long", "short"])(
    "moves backs 8.50 pt for 3 mm, and not fronts (%s edge)",
    async (flip) => {
      const plain = await pdfOf("tome-cards", tomes(1), { backs: "duplex", flip });
      const moved = await pdfOf("tome-cards", tomes(1), {
        backs: "duplex",
        flip,
        offsetX: 3,
        offsetY: -3,
      });
      expect(titlesOf(moved, 1)).toEqual(titlesOf(plain, 1));
      const [[before], [after]] = [titlesOf(plain, 2), titlesOf(moved, 2)];
      expect(after.x - before.x).toBeCloseTo(8.5, 1);
      expect(after.y - before.y).toBeCloseTo(-8.5, 1);
    },
  );

  it("folds a back against its front, on the same side of the paper", async () => {
    const pdf = await pdfOf("tome-cards", tomes(1), { backs: "fold" });
    const [back, front] = titlesOf(pdf, 1).toSorted((a, b) => a.x - b.x);
    expect(infoOf(pdf).pages).toBe(1);
    expect(front.x - back.x).toBeCloseTo(180, 1);
  });

  it("has a test page whose scales move with the backs", async () => {
    const zeroes = async (offsetX: number) => {
      const pdf = await pdfOf("tome-cards", [], { backs: "duplex", testPage: true, offsetX });
      checkPdf(pdf);
      return wordsOf(pdf).filter(({ page, text }) => page === 2 && text === "0")[0].x;
    };
    expect(await zeroes(0)).toBeCloseTo(595 / 2, 1);
    expect(await zeroes(3)).toBeCloseTo(595 / 2 + 8.5, 1);
  });
});

describe("cards", () => {
  it("keeps every line inside its frame, and every word, whatever the size", async () => {
    const text = (most: number) =>
      fc
        .array(fc.constantFrom("ab", "Zyx", "死霊", "W".repeat(30), "\n"), {
          minLength: 1,
          maxLength: most,
          size: "max",
        })
        .map((words) => `Q ${words.join(" ")}`);
    const tome = fc.record({ title: text(5), look: text(60), note: text(120), mythos: fc.nat(50) });
    const size = fc.constantFrom("poker", "tarot", "index", "50x50mm", "5x3in");
    await fc.assert(
      fc.asyncProperty(tome, size, async (row, size) => {
        const options = { audience: "gm", size };
        const pages = await pagesOf(
          await jobOf("tome-cards", [csv([{ ...row, length: 4 }])], options),
        );
        const { width, height } = cardSizeOf(size);
        const cards = pages.flatMap(({ marks }) => marks.filter(({ kind }) => kind === "group"));
        const lines = cards.flatMap(({ marks }) => linesIn(marks));
        const outside = ({ left, right, y }) =>
          left < 15 || right > width - 15 || y < 15 || y > height - 11;
        expect(lines.filter(outside).map((line) => line.text)).toEqual([]);
        const printed = lines
          .map((line) => line.text)
          .join("")
          .replace(/\s/g, "");
        const heads = cards.length - 1;
        const count = (text: string) => text.split("Zyx").length - 1;
        const wanted = count(row.look) + count(row.note) + count(row.title);
        expect(count(printed)).toBeGreaterThanOrEqual(wanted);
        expect(count(printed)).toBeLessThanOrEqual(wanted + heads * count(row.title));
      }),
      { numRuns: 40 },
    );
  });

  it("makes a page of Latin cards in under 100 kB, however full they are", async () => {
    const alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZ abcdefghijklmnopqrstuvwxyz ÀÇÉÑÖØß àçéñöøłşőž";
    const full = tomes(9, { "apparent title": alphabet.slice(20), note: `${alphabet} `.repeat(3) });
    for (const [sheet, from] of [
      ["tome-cards", full],
      ["tome-cards", [examples.tomes.text]],
      ["truth-cards", [examples.truths.text]],
      ["book-cards", [examples.books.text]],
    ]) {
      for (const audience of ["player", "gm"]) {
        const { bytes, pages } = await printPdf(await jobOf(sheet, from, { audience }), fromDisk);
        expect(bytes.length / pages).toBeLessThan(100_000);
      }
    }
  });

  it("refuses a job past the limit before laying any of it out", async () => {
    await expect(jobOf("tome-cards", tomes(limits.cards + 1))).rejects.toThrow(
      "This job has more than 2,000 cards, which is the limit. Print it in parts.",
    );
  });

  it("counts only what is written towards the limit on characters", async () => {
    const noted = (length: number) =>
      jobOf("tome-cards", tomes(1000, { note: "a".repeat(length) }), { audience: "gm" });
    await expect(noted(1900)).resolves.toBeTypeOf("function");
    await expect(noted(2100)).rejects.toThrow("more than 2,000,000 characters");
  });

  it.each([
    [{ size: "huge" }, '"huge" is not a card size'],
    [{ size: "1x1in" }, "has a side under 50 mm"],
    [{ size: "9x12in" }, "does not fit the paper"],
    [{ papr: "a4" }, 'Did you mean "paper"?'],
  ])("refuses %o", async (options, reason) => {
    await expect(pdfOf("tome-cards", [], options)).rejects.toThrow(reason);
  });
});

it("sets a long title whole on a card's back", async () => {
  const title = "The Spiral Commentary upon the Seven Gates of the Twilight";
  const [, backs] = await pagesOf(
    await jobOf("tome-cards", tomes(1, { title }), { backs: "duplex" }),
  );
  expect(
    linesIn(backs.marks)
      .map(({ text }) => text)
      .join(" "),
  ).toBe(title);
});
