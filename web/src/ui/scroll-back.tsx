import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";

/** A reader who is this near the end wants to stay there. */
const NEAR_END_PX = 40;

/** Lines that grow at their end, which stays in view unless the reader has scrolled away. */
export function ScrollBack({ label, children }: { label: string; children: ComponentChildren }) {
  const frame = useRef<HTMLDivElement>(null);
  const atEnd = useRef(true);

  useEffect(() => {
    const element = frame.current;
    if (!element) return;
    const keepAtEnd = () => {
      if (atEnd.current) element.scrollTop = element.scrollHeight;
    };
    keepAtEnd();
    const observer = new ResizeObserver(keepAtEnd);
    observer.observe(element);
    return () => observer.disconnect();
  }, [children]);

  return (
    <div
      ref={frame}
      class="log"
      role="log"
      aria-label={label}
      tabIndex={0}
      onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
        atEnd.current = scrollHeight - scrollTop - clientHeight < NEAR_END_PX;
      }}
    >
      {children}
    </div>
  );
}
