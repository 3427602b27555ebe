import { heading, step } from "../../../geometry/vector";
import { pivotOf } from "../../../gestures/transform";
import { showsPictures } from "../../../sdk/pictures";
import { classes } from "../../../ui/classes";
import { claimTouch } from "../../../ui/device";
import { Icon } from "../../../ui/Icon";
import { t } from "../../../ui/text";
import type { Editor } from "./editor";
import { KNOB_REACH, knobSpot, ringRadius } from "./knob";
import { type Placement, points } from "./pieces";
import type { Workbench } from "./workbench";
import "./Canvas.css";

const KNOB_ARROW = "M19.5 9.5A8 8 0 1 0 19 16M20.5 3.5v6h-6";

/** The sheet that a player builds on: the largest square in its size container. */
export function Canvas({ bench }: { bench: Workbench }) {
  const { editor, pointers } = bench;
  const carried = bench.carried.value;
  const selected = editor.selected.value;
  // While a piece is carried nothing here reads where it is, so that its moves redraw nothing else.
  const board = editor.board.value.map((at, index) => {
    if (carried === null) return editor.shown(index);
    return index === carried ? null : at;
  });
  const ringed = carried === null && board[selected ?? -1];
  const holding = carried !== null || pointers.handle.value !== null;
  const empty = !holding && editor.pieces.value.length === 0;
  return (
    <div
      ref={bench.canvas}
      data-meaning="canvas"
      data-repeats
      class={classes("canvas", bench.hovering.value && "canvas-hovering", holding && "canvas-holding")}
      onPointerDown={(event) => bench.press(event, "canvas")}
      onPointerMove={bench.onPointerMove}
      onPointerUp={bench.onPointerUp}
      onPointerCancel={bench.onPointerCancel}
      onTouchStart={claimTouch}
      onWheel={bench.onWheel}
    >
      {empty && (
        <p class="canvas-note">
          {showsPictures.value && <Icon name="hand" />}
          {t("Drag your pieces here")}
        </p>
      )}
      <svg viewBox="0 0 1 1" role="img" aria-label={t("Your canvas")}>
        {ringed && (
          // An inner picture of its own clips the ring to the sheet.
          <svg width="1" height="1" aria-hidden="true">
            <circle class="canvas-ring" cx={ringed.x} cy={ringed.y} r={ringRadius(ringed.piece)} />
          </svg>
        )}
        {board.map(
          (placement, index) =>
            placement && (
              <Cutout key={index} at={placement} raised={index === selected && pointers.lifted.value} />
            ),
        )}
        {ringed && <Knob bench={bench} at={ringed} />}
      </svg>
      {carried !== null && <Carried editor={editor} />}
      {pointers.lifted.value && <p class="canvas-tip">{t("Tap where it should go")}</p>}
    </div>
  );
}

/** The piece in the hand, on a clear sheet of its own that slides over the canvas and needs no repainting. */
function Carried({ editor }: { editor: Editor }) {
  const held = editor.held.value;
  if (!held) return null;
  const { x, y } = held.at;
  return (
    <div class="canvas-carried" style={{ transform: `translate(${(x - 0.5) * 100}%, ${(y - 0.5) * 100}%)` }}>
      <svg viewBox="0 0 1 1" aria-hidden="true">
        <Cutout at={{ ...held.at, x: 0.5, y: 0.5 }} raised off={held.off} />
      </svg>
    </div>
  );
}

function Cutout({ at, raised, off }: { at: Placement; raised: boolean; off?: boolean }) {
  const corners = points(at.piece);
  const height = raised ? 0.016 : 0.006;
  const place = (shift: number) => `translate(${at.x + shift * 0.75} ${at.y + shift}) rotate(${at.angle})`;
  return (
    <g class={classes("cutout", off && "cutout-off")}>
      <polygon class="cutout-shadow" points={corners} transform={place(height)} />
      <polygon class="cutout-face" points={corners} transform={place(0)} />
    </g>
  );
}

function Knob({ bench, at }: { bench: Workbench; at: Placement }) {
  const finger = bench.pointers.handle.value;
  const others = bench.editor.pieces.value.filter((other) => other !== at);
  const pivot = pivotOf(at);
  const [x, y] = finger ? step(pivot, heading(pivot, finger), ringRadius(at.piece)) : knobSpot(at, others);
  return (
    <g
      class="knob"
      transform={`translate(${x} ${y})`}
      onPointerDown={(event) => bench.press(event, "handle")}
    >
      <circle class="knob-reach" r={KNOB_REACH} />
      <circle class="knob-face" r="0.046" />
      <path class="knob-arrow" d={KNOB_ARROW} transform="scale(0.0026) translate(-12 -12)" />
    </g>
  );
}
