import { useEffect, useRef } from "preact/hooks";

/** When a change removes the control that has the focus, its section's heading takes it. */
export function useFocusRecovery(): void {
  const last = useRef<{ control: Element; heading?: HTMLElement | null }>();
  useEffect(() => {
    const note = ({ target }: Event): void => {
      const control = target as Element;
      if (control.closest("dialog")) return;
      last.current = { control, heading: control.closest(".part")?.querySelector("h2") };
    };
    addEventListener("focusin", note);
    return () => removeEventListener("focusin", note);
  }, []);
  useEffect(() => {
    const { control, heading } = last.current ?? {};
    if (!control?.isConnected && document.activeElement === document.body)
      heading?.focus({ preventScroll: true });
  });
}
