/** The word that a player is building. It is spoken only after they have been told that others may hear. */
import { useEffect, useState } from "preact/hooks";
import { Button, IconButton } from "../../../ui/Button";
import { Icon } from "../../../ui/Icon";
import { Sheet } from "../../../ui/Sheet";
import { canReadAloud, readAloud, stopReading } from "../../../ui/sound";
import { t } from "../../../ui/text";
import { Word } from "../../../ui/Word";
import { Pictogram } from "../parts/Pictogram";
import { isPictured, WordPicture } from "../pictures/WordPicture";
import type { ShapelySeatView } from "../protocol";
import { Cue } from "./Cue";
import "./SecretCard.css";

const QUIET = 0.4;

export function SecretCard({ you, onSwap }: { you: ShapelySeatView; onSwap: () => void }) {
  const word = you.words[you.chosen ?? 0] ?? "";
  const card = you.cards[you.chosen ?? 0];
  const [asking, setAsking] = useState(false);
  return (
    <div class="secret">
      <p class="secret-word paper">
        <WordPicture card={card} />
        <Word text={word} />
        <Cue name="build" />
      </p>
      {canReadAloud.value && (
        <IconButton icon="sound" label={t("Hear your secret word")} onClick={() => setAsking(true)} />
      )}
      {you.words.length > 1 &&
        (isPictured(card) ? (
          <IconButton label={t("Swap")} onClick={onSwap}>
            <Pictogram name="swap" />
          </IconButton>
        ) : (
          <Button onClick={onSwap}>{t("Swap")}</Button>
        ))}
      {asking && <ReadingSheet word={word} onClose={() => setAsking(false)} />}
    </div>
  );
}

function ReadingSheet({ word, onClose }: { word: string; onClose: () => void }) {
  // A voice that is slow to start must not tell whoever has the device next.
  useEffect(() => stopReading, []);
  return (
    <Sheet
      title={t("Others may hear it")}
      onClose={onClose}
      actions={
        <Button kind="primary" icon="sound" onClick={() => readAloud(word, QUIET)}>
          {t("Say my word")}
        </Button>
      }
    >
      <div class="secret-warning">
        <span>
          <Icon name="phone" />
          <Icon name="next" />
          <Pictogram name="ear" />
        </span>
        <p>{t("Hold the phone to your ear, or turn away from the others.")}</p>
      </div>
    </Sheet>
  );
}
