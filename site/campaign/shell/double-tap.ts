const MILLISECONDS = 350;
const PIXELS = 40;
/** Buttons that send nothing, and that people press quickly on purpose. */
const REPEATABLE = ".month button, .calendar-editor button";

/**
 * Drops the second press of a double tap, whichever button has moved under the finger since the
 * first. Two presses of Enter or Space, with no other key between, count the same.
 */
export function ignoreDoubleTaps(root: HTMLElement): void {
  let last: MouseEvent | undefined;
  const press = (event: MouseEvent): void => {
    const button = (event.target as Element).closest("button");
    if (!button || button.matches(REPEATABLE)) return;
    const first = last;
    last = event;
    // The browser counts presses by the person's own double-click speed, which may be slower.
    if (!first || (event.detail < 2 && event.timeStamp - first.timeStamp > MILLISECONDS)) return;
    const distance = Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY);
    // A click made by a key has no count of presses, and no place.
    if (event.detail === 0 ? first.detail !== 0 : distance > PIXELS) return;
    event.preventDefault();
    event.stopPropagation();
  };
  root.addEventListener("click", press, { capture: true });
  addEventListener("keydown", ({ key }) => {
    if (key !== "Enter" && key !== " ") last = undefined;
  });
}
