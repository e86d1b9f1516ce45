import { useEffect } from "preact/hooks";
import { type Address, readAddress, writeAddress } from "../../rules/links/address.ts";

/** Cloudflare takes 16 kB, and an oEmbed request holds the address encoded once more. */
export const LONGEST_QUERY = 8000;

/** What the page's address holds, with any inputs that were too long for it. */
export function readAddressBar(example?: object): Address {
  const address = readAddress(location.search, example);
  return history.state?.given ? { ...address, given: history.state.given } : address;
}

/**
 * Keeps the address in step with a form, once that has `changed`, so that a reload loses nothing.
 * Inputs too long for an address go in the history entry, which a reload also keeps.
 */
export function useAddressBar({ given, options }: Address, changed: boolean): void {
  const query = writeAddress(given, options);
  useEffect(() => {
    if (!changed) return;
    const fits = query.length <= LONGEST_QUERY;
    const write = (): void => {
      const kept = fits ? query : writeAddress({}, options);
      history.replaceState(fits ? null : { given }, "", location.pathname + kept + location.hash);
    };
    // Safari throws if the address changes on every stroke of a held key.
    const wait = setTimeout(write, 120);
    // Back from a link within the page, such as the skip link, brings an older address.
    addEventListener("popstate", write);
    return () => {
      clearTimeout(wait);
      removeEventListener("popstate", write);
    };
  }, [query, changed]);
}
