import { useLayoutEffect, useRef } from "preact/hooks";

/**
 * Hears of each link that is followed to `#…/<tab>/<part>`. The part is then taken off the address,
 * so that Back and a reload do not go to it again.
 */
export function useAddressPart(tab: string, onVisit: (part: string) => void): void {
  const listener = useRef(onVisit);
  listener.current = onVisit;
  useLayoutEffect(() => {
    const visit = (): void => {
      const [link, named, part] = location.hash.split("/");
      if (named !== tab || !part) return;
      history.replaceState(history.state, "", `${link}/${tab}`);
      listener.current(part);
    };
    visit();
    addEventListener("popstate", visit);
    return () => removeEventListener("popstate", visit);
  }, [tab]);
}

/** Brings an element into view, marks it for a moment and gives it the focus. */
export function pointOut(element: HTMLElement): void {
  for (let at: Element | null = element; at; at = at.parentElement)
    if (at instanceof HTMLDetailsElement) at.open = true;
  if (element.tabIndex < 0) element.tabIndex = -1;
  // A new tab is scrolled to its top, and a dialog hands back the focus, after this is called.
  setTimeout(() => {
    element.focus({ preventScroll: true });
    element.scrollIntoView({ block: "center" });
    element.animate({ backgroundColor: ["#d9a44166", "#d9a44166", "#d9a44100"] }, 2500);
  }, 50);
}
