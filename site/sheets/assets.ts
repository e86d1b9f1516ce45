/** The files that printing needs, by their paths in the packages that hold them. */
export const assetPaths = {
  roman: "@expo-google-fonts/eb-garamond/400Regular/EBGaramond_400Regular.ttf",
  italic: "@expo-google-fonts/eb-garamond/400Regular_Italic/EBGaramond_400Regular_Italic.ttf",
  titling: "@expo-google-fonts/cinzel/600SemiBold/Cinzel_600SemiBold.ttf",
  arabic: "@expo-google-fonts/amiri/400Regular/Amiri_400Regular.ttf",
  khmer: "@expo-google-fonts/hanuman/Hanuman_400Regular.ttf",
  emoji: "@expo-google-fonts/noto-emoji/400Regular/NotoEmoji_400Regular.ttf",
  japanese: "@expo-google-fonts/noto-serif-jp/400Regular/NotoSerifJP_400Regular.ttf",
  subsetter: "harfbuzzjs/dist/harfbuzz-subset.wasm",
} as const;

export type AssetName = keyof typeof assetPaths;

/** How the caller gets those files: from disk in Node, by `fetch` in a browser. */
export type LoadAsset = (name: AssetName) => Promise<Uint8Array<ArrayBuffer>>;
