import { useEffect } from "preact/hooks";

/** Once `inputs` have stood still for `delay` ms, runs `work`. An outcome for older ones is dropped. */
export function useDebounced<T>(
  inputs: readonly unknown[],
  delay: number,
  work: (() => T | Promise<T>) | false | undefined,
  onDone: (outcome: T) => void,
): void {
  useEffect(() => {
    if (!work) return;
    let wanted = true;
    const timer = setTimeout(async () => {
      const outcome = await work();
      if (wanted) onDone(outcome);
    }, delay);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, inputs);
}
