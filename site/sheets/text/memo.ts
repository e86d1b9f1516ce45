import type { Face } from "./shape.ts";

const MOST_KEPT = 2000;

/** Remembers what `make` gives for a text in a face, and forgets it all when it has too much. */
export function memoByFace<T>(make: (text: string, face: Face) => T): typeof make {
  const memos: Record<Face, Map<string, T>> = {
    roman: new Map(),
    italic: new Map(),
    caps: new Map(),
    title: new Map(),
  };
  return (text, face) => {
    const memo = memos[face];
    let made = memo.get(text);
    if (made === undefined) {
      if (memo.size >= MOST_KEPT) memo.clear();
      made = make(text, face);
      memo.set(text, made);
    }
    return made;
  };
}
