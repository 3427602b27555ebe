import { useState } from "preact/hooks";
import { act, holder, isHost, view } from "../../../net/room";
import { Button } from "../../../ui/Button";
import { classes } from "../../../ui/classes";
import { PlayerChip } from "../../../ui/PlayerChip";
import { Sheet } from "../../../ui/Sheet";
import { t } from "../../../ui/text";
import type { ShownShape } from "../protocol";
import { type GameProps, shapeOnShow, slotAt } from "../selectors";
import { Exhibit } from "./Exhibit";
import { FlipCard } from "./FlipCard";
import { Tick } from "./Tick";
import "./Gallery.css";

/** All of the round's shapes, with the words that are known. In a sheet it scrolls, and the host can hide one. */
export function Gallery({ game, inSheet }: GameProps & { inSheet?: boolean }) {
  const hiding = inSheet && isHost.value;
  return (
    <ul class={classes("gallery", !inSheet && "gallery-fitted")} data-count={game.shapes.length}>
      {game.shapes.map((shape) => (
        <li key={shape.maker}>
          <PlayerChip player={holder(shape.maker)} />
          <Exhibit shape={shape}>
            <FlipCard face={shape === shapeOnShow(game) ? null : slotAt(game, shape.slot)} />
          </Exhibit>
          {game.phase === "discard" && !game.waiting_for.includes(shape.maker) && (
            <Tick label={t("Finished")} />
          )}
          {hiding && shape.pieces.length > 0 && <HideButton game={game} shape={shape} />}
        </li>
      ))}
    </ul>
  );
}

export function GallerySheet({ game, onClose }: GameProps & { onClose: () => void }) {
  return (
    <Sheet title={t("All shapes")} onClose={onClose}>
      <Gallery game={game} inSheet />
    </Sheet>
  );
}

/** It asks once more, because a hidden shape is gone for good. */
function HideButton({ game, shape: { maker } }: GameProps & { shape: ShownShape }) {
  const [asked, setAsked] = useState(false);
  const hide = () => act({ type: "hide", round: game.round, maker, table: view.value?.match?.table });
  return (
    <Button kind={asked ? "danger" : "plain"} onClick={asked ? hide : () => setAsked(true)}>
      {asked ? t("Hide it for good?") : t("Hide this shape")}
    </Button>
  );
}
