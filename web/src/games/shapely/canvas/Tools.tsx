import { Button, IconButton } from "../../../ui/Button";
import { t } from "../../../ui/text";
import { TURN_STEP, type Workbench } from "./workbench";

/** An arrow over a tipping block, so that neither is taken for "undo". */
const TURN_RIGHT = "M3 7.5q9-8 17 0M20.5 2v6h-6M10 11.5l8 3-3 8-8-3z";
const TURN_LEFT = "M21 7.5q-9-8-17 0M3.5 2v6h6M14 11.5l-8 3 3 8 8-3z";

export function UndoButton({ bench }: { bench: Workbench }) {
  const { editor } = bench;
  return (
    <IconButton
      icon="undo"
      label={t("Undo")}
      disabled={!editor.canUndo.value}
      data-repeats
      onClick={() => editor.undo()}
    />
  );
}

/** Turning for those who cannot, or would rather not, drag. */
export function TurnButtons({ bench }: { bench: Workbench }) {
  const turns = [
    { degrees: -TURN_STEP, path: TURN_LEFT, label: t("Turn left") },
    { degrees: TURN_STEP, path: TURN_RIGHT, label: t("Turn right") },
  ];
  return (
    <>
      {turns.map(({ degrees, path, label }) => (
        <Button
          key={degrees}
          class="button-icon"
          aria-label={label}
          title={label}
          disabled={bench.editor.selected.value === null}
          data-repeats
          onClick={() => {
            bench.turn(degrees);
            bench.letGo();
          }}
        >
          <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
            <path d={path} />
          </svg>
        </Button>
      ))}
    </>
  );
}
