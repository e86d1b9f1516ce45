import type { JSX } from "preact";
import type { Source } from "../../rules/core/systems.ts";

export function Credit({ source: { post, by, address } }: { source: Source }): JSX.Element {
  return (
    <>
      After <cite>{address ? <a href={address}>{post}</a> : post}</cite>, by {by}.
    </>
  );
}
