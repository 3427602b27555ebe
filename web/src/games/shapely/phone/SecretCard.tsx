import { Button, IconButton } from "../../../ui/Button";
import { canReadAloud } from "../../../ui/sound";
import { t } from "../../../ui/text";
import { Word } from "../../../ui/Word";
import { Pictogram } from "../parts/Pictogram";
import { isPictured, WordPicture } from "../pictures/WordPicture";
import type { ShapelySeatView } from "../protocol";
import { chosenWord } from "../selectors";
import { Cue } from "./Cue";
import "./SecretCard.css";

interface Props {
  you: ShapelySeatView;
  onListen(): void;
  onSwap(): void;
}

/** The word that a player is building, and what they can do with it. */
export function SecretCard({ you, onListen, onSwap }: Props) {
  const { word, card } = chosenWord(you);
  const swap = isPictured(card) ? (
    <IconButton label={t("Swap")} onClick={onSwap}>
      <Pictogram name="swap" />
    </IconButton>
  ) : (
    <Button onClick={onSwap}>{t("Swap")}</Button>
  );
  return (
    <div class="secret">
      <p class="secret-word paper">
        <WordPicture card={card} />
        <Word text={word} />
        <Cue name="build" />
      </p>
      {canReadAloud.value && (
        <IconButton icon="sound" label={t("Hear your secret word")} onClick={onListen} />
      )}
      {you.words.length > 1 && swap}
    </div>
  );
}
