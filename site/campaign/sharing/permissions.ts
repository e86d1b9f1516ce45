import type { Link, LinkView } from "../client/index.ts";
import { namesOf } from "../kit/names.ts";

/** What holding a link allows, in a sentence. */
export function describePermissions(
  { role, characters }: Pick<Link, "role" | "characters">,
  view: LinkView,
): string {
  if (role === "gm") return "Sees every secret, and can change or delete anything.";
  if (role === "viewer") return "Sees what is not secret, and changes nothing.";
  const whom =
    characters.length > 0
      ? namesOf(view, characters) || "nobody"
      : "every character who has no link of their own";
  return `Sees what is not secret, writes notes, and acts for ${whom}.`;
}
