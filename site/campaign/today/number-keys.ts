import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";

const TYPED_IN = "input, textarea, select, [contenteditable]";

/** Whether a key is a shortcut, and not typed into a box or under a dialog. */
export function isForThePage({ repeat, altKey, ctrlKey, metaKey, target }: KeyboardEvent): boolean {
  if (repeat || altKey || ctrlKey || metaKey) return false;
  return !(target as Element).closest(TYPED_IN) && !document.querySelector("dialog[open]");
}

/**
 * Hears the keys 1 to 9, except in a box or under a dialog. Of several `groups` on a page, the one
 * with the focus has the keys, or else the first. Returns whether this one does.
 */
export function useNumberKeys(
  own: RefObject<HTMLElement>,
  groups: string,
  press: (key: number) => void,
): boolean {
  const [hasKeys, setHasKeys] = useState(false);
  const check = (): void => {
    const group = document.activeElement?.closest(groups) ?? document.querySelector(groups);
    setHasKeys(group === own.current);
  };
  useLayoutEffect(check);
  useEffect(() => {
    addEventListener("focusin", check);
    return () => removeEventListener("focusin", check);
  }, []);
  useLayoutEffect(() => {
    const hear = (event: KeyboardEvent): void => {
      if (hasKeys && /^[1-9]$/.test(event.key) && isForThePage(event)) press(Number(event.key));
    };
    addEventListener("keydown", hear);
    return () => removeEventListener("keydown", hear);
  });
  return hasKeys;
}
