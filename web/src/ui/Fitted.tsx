/** Fills its box, with text as large as fits: for lists on the TV, which nobody can scroll. Size them in em. */
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import "./Fitted.css";

const SMALLEST_REM = 0.35;
const SHRINK = 0.94;

export function Fitted({ largestRem, children }: { largestRem: number; children: ComponentChildren }) {
  const content = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const inner = content.current;
    const box = inner?.parentElement;
    if (!inner || !box) return;
    const shrinkToFit = () => {
      for (let rem = largestRem; rem > SMALLEST_REM; rem *= SHRINK) {
        box.style.fontSize = `${rem}rem`;
        if (inner.offsetHeight <= box.clientHeight) return;
      }
    };
    // It reports once at the start too, before anything is painted.
    const observer = new ResizeObserver(shrinkToFit);
    observer.observe(box);
    document.fonts.addEventListener("loadingdone", shrinkToFit);
    return () => {
      observer.disconnect();
      document.fonts.removeEventListener("loadingdone", shrinkToFit);
    };
  });

  return (
    <div class="fitted">
      <div ref={content}>{children}</div>
    </div>
  );
}
