import { PDFDocument, PDFName, PrintScaling } from "pdf-lib";
import type { Layout, Page } from "../page.ts";
import type { Font } from "../text/fonts.ts";
import { contentOf } from "./content.ts";
import { EmbeddedFont } from "./embedded-font.ts";
import { addStream, compressIfHeavy } from "./stream.ts";
import type { Subsetter } from "./subset.ts";

export interface PdfWriter {
  add(page: Page): void;
  finish(subset: Subsetter): Promise<Uint8Array>;
}

/** Takes pages one at a time, so that a long job never holds more than one as marks. */
export async function startPdf({ title, credit }: Layout): Promise<PdfWriter> {
  // With no dates in it, the same job gives the same bytes.
  const document = await PDFDocument.create({ updateMetadata: false });
  const { context } = document;
  document.setTitle(title, { showInWindowTitleBar: true });
  document.setSubject(credit);
  document.setCreator("Candlemark");
  // A print dialog that shrinks to fit would spoil the size of cards and the place of backs.
  document.catalog.getOrCreateViewerPreferences().setPrintScaling(PrintScaling.None);
  const resources = context.nextRef();
  const fonts = new Map<Font, EmbeddedFont>();

  function embed(font: Font): EmbeddedFont {
    const embedded = fonts.get(font) ?? new EmbeddedFont(font);
    fonts.set(font, embedded);
    return embedded;
  }

  return {
    add(page): void {
      const { node } = document.addPage([page.width, page.height]);
      node.set(PDFName.of("Contents"), addStream(context, contentOf(page, embed)));
      node.set(PDFName.of("Resources"), resources);
    },
    async finish(subset): Promise<Uint8Array> {
      const named = [...fonts].map(([{ name }, font]) => [name, font.embed(context, subset)]);
      context.assign(resources, context.obj({ Font: Object.fromEntries(named) }));
      await compressIfHeavy(context, document.getPageCount());
      return document.save({ useObjectStreams: false, objectsPerTick: Infinity });
    },
  };
}
