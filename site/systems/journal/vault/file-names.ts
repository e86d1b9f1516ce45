// Names that are safe on Windows, macOS and Linux, and that Obsidian can put in a [[link]].

/** What a file system refuses, what ends a link, and what opens a comment, code or a formula. */
const UNSAFE = /[<>:"/\\|?*#^[\]`$]|%%|[\p{Cc}\p{Cs}\p{Cn}\p{Bidi_Control}\s]|\.(?=\w+\W*$)/gu;
const DEVICE = /^(con|prn|aux|nul|com[\d¹²³]|lpt[\d¹²³])(?= *(\.|$))/i;
const VISIBLE = /[^ \p{Default_Ignorable_Code_Point}]/u;
/** In code points, each of up to four bytes; a name holds 255. */
const LONGEST = 56;

/** A title as it can stand in a link. */
export function linkText(title: string): string {
  return title.replace(UNSAFE, " ").replace(/ +/g, " ").trim();
}

function stemOf(title: string): string {
  const short = [...linkText(title.normalize("NFC"))].slice(0, LONGEST).join("");
  // A cut can leave what looks like an extension, by which a link would seek another file.
  const stem = linkText(short).replace(/^[. ]+|[. ]+$/g, "");
  return VISIBLE.test(stem) ? stem.replace(DEVICE, "$1_") : "Untitled";
}

/** Gives names, without `.md`, that no two folders share: a link names no folder. */
export function fileNamer(): (title: string) => string {
  const taken = new Set<string>();
  const counts = new Map<string, number>();
  const fold = (name: string): string =>
    name
      .normalize("NFKD")
      .toLowerCase()
      .toUpperCase()
      .replace(/\p{Default_Ignorable_Code_Point}/gu, "");
  return (title) => {
    const stem = stemOf(title);
    let [name, count] = [stem, counts.get(fold(stem)) ?? 1];
    while (taken.has(fold(name))) name = `${stem} (${++count})`;
    counts.set(fold(stem), count);
    taken.add(fold(name));
    return name;
  };
}
