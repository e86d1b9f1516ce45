import type { Given } from "../../rules/core/inputs.ts";
import type { Sockets } from "./sockets.ts";
import type { Store, StoredLink } from "./store.ts";

/** A request whose key has been checked. It is answered without an `await`, so none overlap. */
export interface Visit {
  readonly store: Store;
  readonly sockets: Sockets;
  readonly link: StoredLink;
  readonly headers: Headers;
  readonly query: Given;
  readonly body: string;
  /** The link that the path names. */
  readonly subject: string;
}
