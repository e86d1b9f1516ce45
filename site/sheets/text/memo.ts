import type { Face } from "./shape.ts";

/** Remembers what `make` gives for a text in a face, and forgets it all once it has `most`. */
export function memoByFace<T>(most: number, make: (text: string, face: Face) => T): typeof make {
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
      if (memo.size >= most) memo.clear();
      made = make(text, face);
      memo.set(text, made);
    }
    return made;
  };
}
