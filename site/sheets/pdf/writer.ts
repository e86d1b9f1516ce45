import { PDFDocument, PDFName, type PDFObject, PDFPageLeaf, PrintScaling } from "pdf-lib";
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
  const tree = document.catalog.get(PDFName.of("Pages")) as PDFObject;
  let pages = 0;
  const fonts = new Map<Font, EmbeddedFont>();

  function embed(font: Font): EmbeddedFont {
    const embedded = fonts.get(font) ?? new EmbeddedFont(font);
    fonts.set(font, embedded);
    return embedded;
  }

  return {
    add(page): void {
      // `addPage` walks the whole tree each time, and makes a drawing surface that we never use.
      const leaf = new Map<PDFName, PDFObject>([
        [PDFName.Type, PDFName.Page],
        [PDFName.Parent, tree],
        [PDFName.MediaBox, context.obj([0, 0, page.width, page.height])],
        [PDFName.Resources, resources],
        [PDFName.Contents, addStream(context, contentOf(page, embed))],
      ]);
      const node = PDFPageLeaf.fromMapWithContext(leaf, context, false);
      document.catalog.Pages().pushLeafNode(context.register(node));
      pages++;
    },
    async finish(subset): Promise<Uint8Array> {
      const named = [...fonts].map(([{ name }, font]) => [name, font.embed(context, subset)]);
      context.assign(resources, context.obj({ Font: Object.fromEntries(named) }));
      await compressIfHeavy(context, pages);
      return document.save({
        useObjectStreams: false,
        objectsPerTick: Infinity,
        addDefaultPage: false,
        updateFieldAppearances: false,
      });
    },
  };
}
