import { useRef } from "preact/hooks";

const DOUBLE_CLICK_MS = 400;
const DOUBLE_CLICK_PIXELS = 24;

/**
 * A capturing handler that drops the second half of a double click or tap on a button. After the
 * first, another entry's button may have moved under the pointer.
 */
export function useSingleClicks(): (click: MouseEvent) => void {
  const pressed = useRef<MouseEvent>();
  return (click) => {
    // A key's click has no count.
    if (click.detail === 0) return;
    const first = pressed.current;
    // Not every phone counts taps.
    const isSecond =
      first &&
      (click.detail > 1 ||
        (click.timeStamp - first.timeStamp < DOUBLE_CLICK_MS &&
          Math.hypot(click.clientX - first.clientX, click.clientY - first.clientY) <
            DOUBLE_CLICK_PIXELS));
    if (isSecond) {
      click.preventDefault();
      click.stopPropagation();
    } else {
      pressed.current = (click.target as Element).closest("button") ? click : undefined;
    }
  };
}
