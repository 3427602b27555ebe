import { useMemo, useState } from "preact/hooks";
import { Button } from "../../ui/Button";
import { t } from "../../ui/text";
import { Canvas } from "./canvas/Canvas";
import { PIECE_IDS } from "./canvas/pieces";
import { UndoButton } from "./canvas/Tools";
import { Tray } from "./canvas/Tray";
import { Workbench } from "./canvas/workbench";
import { sheetColours } from "./Shape";
import { ownBadge } from "./selectors";
import "./Playground.css";

const HAND = 5;

function randomHand(): string[] {
  const supply = [...PIECE_IDS];
  return Array.from({ length: HAND }).flatMap(() =>
    supply.splice(Math.floor(Math.random() * supply.length), 1),
  );
}

/** The real canvas, with nothing at stake. */
export function Playground() {
  const [hand, setHand] = useState(randomHand);
  const bench = useMemo(() => new Workbench(hand, []), [hand]);
  return (
    <div class="playground" style={sheetColours(ownBadge() ?? 0)}>
      <div class="playground-sheet">
        <Canvas bench={bench} />
      </div>
      <div class="playground-tools">
        <Tray bench={bench} />
        <UndoButton bench={bench} />
        <Button onClick={() => setHand(randomHand())}>{t("Other pieces")}</Button>
      </div>
    </div>
  );
}
