import type { Fields } from "../../rules/core/field.ts";
import type { Figure } from "../../rules/core/figure.ts";
import type { Source } from "../../rules/core/systems.ts";
import type { Address } from "../../rules/links/address.ts";

/** What the builder makes an embed of. */
export interface Embeddable {
  readonly origin: string;
  /** Its page. The embed is at `/embed` and this. */
  readonly path: string;
  readonly title: string;
  readonly given: Address["given"];
  /** The same as a link holds them, with any long one packed. */
  readonly linked: Address["given"];
  /** Those that can be locked or hidden. */
  readonly fields: Fields;
  /** What a host with no frames is given. */
  readonly result: {
    readonly summary: string;
    readonly figure?: Figure;
    readonly source?: Source;
    readonly author?: string;
  };
}
