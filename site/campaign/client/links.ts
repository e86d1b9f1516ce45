/** What a link holds: which campaign, and the key that opens it. */
export interface Access {
  readonly id: string;
  readonly key: string;
}

/** The address to hand out. The key is in the fragment, which browsers never send. */
export function linkAddress({ id, key }: Access, origin = location.origin): string {
  return `${origin}/campaign/#${id}.${key}`;
}

/** Reads a pasted link or `location.hash`. Whatever follows the key is ignored. */
export function readLink(text: string): Access | undefined {
  const [, id, key] = /(?:^|#)([0-9a-f]{24})\.([0-9a-f]{32})(?![0-9a-z])/.exec(text.trim()) ?? [];
  return id && key ? { id, key } : undefined;
}
