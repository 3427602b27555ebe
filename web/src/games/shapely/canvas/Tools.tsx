import { Button, IconButton } from "../../../ui/Button";
import { t } from "../../../ui/text";
import { TURN_STEP, type Workbench } from "./workbench";

export const TURN_RIGHT = "M19.5 9.5A8 8 0 1 0 19 16M20.5 3.5v6h-6";
const TURN_LEFT = "M4.5 9.5A8 8 0 1 1 5 16M3.5 3.5v6h6";

export function UndoButton({ bench }: { bench: Workbench }) {
  const { editor } = bench;
  return (
    <IconButton
      icon="undo"
      label={t("Undo")}
      disabled={!editor.canUndo.value}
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
