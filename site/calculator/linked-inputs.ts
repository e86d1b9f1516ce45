import { useEffect, useState } from "preact/hooks";
import type { Address } from "../../rules/links/address.ts";
import { needsPacking, packInputs } from "../../rules/links/packed.ts";

/** The inputs as a link holds them: undefined while they are being packed, and null if they do not fit. */
export function useLinkedInputs(given: Address["given"]): Address["given"] | undefined | null {
  const key = needsPacking(given) && JSON.stringify(given);
  const [latest, setLatest] = useState<{ key: string; packed: Address["given"] | null }>();
  useEffect(() => {
    let wanted = true;
    if (key)
      void packInputs(given).then((packed) => wanted && setLatest({ key, packed: packed ?? null }));
    return () => {
      wanted = false;
    };
  }, [key]);
  return key ? (latest?.key === key ? latest.packed : undefined) : given;
}
