import { useLayoutEffect, useRef } from "preact/hooks";
import { middleOf, subtract } from "../../geometry/vector";
import { reducedMotion } from "../../ui/device";
import "./PlusOne.css";

const FLIGHT_MS = 650;

/** A point. It flies to its place from the card that earned it, which the selector `from` finds. */
export function PlusOne({ from }: { from?: string }) {
  const point = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const start = from ? document.querySelector(from)?.getBoundingClientRect() : null;
    const end = point.current?.getBoundingClientRect();
    if (!start?.width || !end || reducedMotion.value) return;
    const [x, y] = subtract(middleOf(start), middleOf(end));
    point.current?.animate([{ transform: `translate(${x}px, ${y}px) scale(2.2)` }, { transform: "none" }], {
      duration: FLIGHT_MS,
      easing: "cubic-bezier(0.6, 0, 0.3, 1)",
    });
  }, []);
  return (
    <span ref={point} class="plus-one">
      +1
    </span>
  );
}
