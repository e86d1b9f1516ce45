declare module "unicode-name" {
  export function unicodeReadableName(character: string): string;
}
