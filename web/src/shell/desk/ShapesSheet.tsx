/** The host looks at the shapes before the others do, and crosses out those that must not be shown. */
import { useEffect, useState } from "preact/hooks";
import type { ShapeToCheck } from "../../net/protocol";
import { act, seatsByTable } from "../../net/room";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { Sheet } from "../../ui/Sheet";
import { t } from "../../ui/text";
import { room } from "../room/current";
import { closeSheet } from "../room/sheets";

const keyOf = ({ table, round, maker }: ShapeToCheck) => `${table} ${round} ${maker}`;
const placeOf = ({ table, round, maker }: ShapeToCheck) => ({ table, round, maker });

export function ShapesSheet() {
  const waiting = room.value.desk?.shapes ?? [];
  // Shapes that come meanwhile wait their turn, so that none moves under the finger or passes unseen.
  const [batch, setBatch] = useState(() => waiting.map(keyOf));
  const [crossed, setCrossed] = useState<string[]>([]);
  const shapes = waiting.filter((shape) => batch.includes(keyOf(shape)));
  const isCrossed = (shape: ShapeToCheck) => crossed.includes(keyOf(shape));
  const [toHide, toShow] = [shapes.filter(isCrossed), shapes.filter((shape) => !isCrossed(shape))];

  useEffect(() => {
    if (waiting.length === 0) closeSheet();
    else if (shapes.length === 0) setBatch(waiting.map(keyOf));
  }, [shapes.length, waiting.length]);

  function decide(): void {
    for (const shape of toHide) void act({ type: "hide", ...placeOf(shape) });
    if (toShow.length > 0) void act({ type: "approve_shapes", shapes: toShow.map(placeOf) });
  }

  function toggle(key: string): void {
    setCrossed(crossed.includes(key) ? crossed.filter((other) => other !== key) : [...crossed, key]);
  }

  const counts = { shown: toShow.length, hidden: toHide.length };
  return (
    <Sheet title={t("Look at shapes first")} onClose={closeSheet}>
      <p class="soft">{t("Tap any shape that nobody else should see.")}</p>
      <ul class="desk-shapes">
        {shapes.map((shape) => {
          const name = seatsByTable.value[shape.table]?.[shape.maker]?.name ?? "";
          return (
            <li key={keyOf(shape)}>
              <button
                type="button"
                class="desk-shape paper"
                aria-label={t("Hide the shape of {name}", { name })}
                aria-pressed={isCrossed(shape)}
                onClick={() => toggle(keyOf(shape))}
              >
                <svg viewBox="0 0 1 1" aria-hidden="true">
                  {shape.outlines.map((corners, piece) => (
                    <polygon key={piece} points={corners.join(" ")} />
                  ))}
                </svg>
                {isCrossed(shape) && <Icon name="hide" />}
                <bdi>{name}</bdi>
              </button>
            </li>
          );
        })}
      </ul>
      {/* At the end of the list, so that none passes unseen. */}
      <Button kind="secondary" data-meaning={batch.join()} onClick={decide}>
        {toHide.length > 0 ? t("Show {shown}, hide {hidden}", counts) : t("Show them all")}
      </Button>
    </Sheet>
  );
}
