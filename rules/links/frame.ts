export const FRAME_WIDTH = 560;

export function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

export interface Frame {
  readonly address: string;
  readonly title: string;
  readonly width: number;
  readonly height: number;
}

export function frameHtml({ address, title, width, height }: Frame): string {
  // `&amp;` is the one spelling of an ampersand that every blog editor leaves alone.
  const source = escapeHtml(address).replaceAll("&#38;", "&amp;");
  return `<iframe src="${source}" title="${escapeHtml(title)}" width="${width}" height="${height}" style="max-width:100%;border:0"></iframe>`;
}
