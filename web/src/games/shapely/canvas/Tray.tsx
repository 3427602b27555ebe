import { useId } from "preact/hooks";
import { classes } from "../../../ui/classes";
import { claimTouch } from "../../../ui/device";
import { t } from "../../../ui/text";
import { pieceName } from "./names";
import { PieceIcon } from "./PieceIcon";
import { type Workbench, whereabouts } from "./workbench";
import "./Tray.css";

/** A place for each piece of the hand. For a keyboard, the place stands for the piece wherever it lies. */
export function Tray({ bench }: { bench: Workbench }) {
  const { editor } = bench;
  const keysId = useId();
  return (
    <div
      ref={bench.tray}
      class="tray"
      // So that a screen reader passes the arrow keys on.
      role="application"
      aria-label={t("Your pieces")}
      aria-describedby={keysId}
      onTouchStart={claimTouch}
      onKeyDown={bench.onKeyDown}
      onKeyUp={bench.letGo}
    >
      {editor.hand.map((piece, index) => {
        const at = editor.board.value[index];
        return (
          <button
            key={index}
            type="button"
            class={classes("tray-place paper", at && "tray-place-empty")}
            style={{ "--order": index }}
            aria-label={at ? whereabouts(at) : pieceName(piece)}
            aria-pressed={!!at}
            data-meaning={`${piece} ${!!at}`}
            data-first-stop
            onPointerDown={(event) => bench.press(event, { tray: index })}
            onClick={(event) => bench.activate(event, index)}
            onFocus={() => {
              if (!bench.pointers.busy) editor.selected.value = at ? index : null;
            }}
            onBlur={bench.letGo}
          >
            <PieceIcon piece={piece} />
          </button>
        );
      })}
      <p id={keysId} class="tray-keys">
        {t("Enter: add or remove. Arrows: move. Q, E: turn. Shift: finely. Z: undo.")}
      </p>
    </div>
  );
}
