import { useState } from "preact/hooks";
import { play } from "../../../net/room";
import { Button } from "../../../ui/Button";
import { Icon } from "../../../ui/Icon";
import { PhoneScreen } from "../../../ui/PhoneScreen";
import { playSound } from "../../../ui/sound";
import { t } from "../../../ui/text";
import { pieceName } from "../canvas/names";
import { PieceIcon } from "../canvas/PieceIcon";
import type { DiscardPiece } from "../protocol";
import { roundLine } from "../selectors";
import { Cue } from "./Cue";
import type { SeatProps } from "./Make";
import "./Discard.css";

export function Discard({ game, you }: SeatProps) {
  const [chosen, setChosen] = useState<number | null>(null);
  const piece = you.hand[chosen ?? -1];
  const giveUp = () => {
    playSound("deal");
    if (piece) void play<DiscardPiece>({ type: "discard", piece });
  };
  return (
    <PhoneScreen
      status={roundLine(game)}
      prompt={t("Choose one piece to give up")}
      aside={<p class="phone-note">{t("You keep the rest for the next round.")}</p>}
      action={
        <Button kind="primary" icon="trash" disabled={!piece} onClick={giveUp}>
          {t("Give it up")}
        </Button>
      }
    >
      <div class="discards" data-count={you.hand.length}>
        {you.hand.map((each, index) => (
          <button
            key={index}
            type="button"
            class="paper"
            aria-label={pieceName(each)}
            aria-pressed={index === chosen}
            data-first-stop
            onClick={() => setChosen(index)}
          >
            <PieceIcon piece={each} />
            {index === chosen && <Icon name="close" />}
          </button>
        ))}
      </div>
      <Cue name="trash" />
    </PhoneScreen>
  );
}
