import { useState } from "preact/hooks";
import { Button, IconButton } from "../../../ui/Button";
import { classes } from "../../../ui/classes";
import { canReadAloud } from "../../../ui/sound";
import { t } from "../../../ui/text";
import { Word } from "../../../ui/Word";
import { CardText } from "../parts/CardText";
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
  const { word, card, hint } = chosenWord(you);
  const swap = isPictured(card) ? (
    <IconButton label={t("Swap")} onClick={onSwap}>
      <Pictogram name="swap" />
    </IconButton>
  ) : (
    <Button onClick={onSwap}>{t("Swap")}</Button>
  );
  return (
    <div class="secret">
      {hint ? (
        <CardWithHint key={word} word={word} hint={hint} />
      ) : (
        <p class="secret-word paper">
          <WordPicture card={card} />
          <Word text={word} />
          <Cue name="build" />
        </p>
      )}
      {canReadAloud.value && (
        <IconButton icon="sound" label={t("Hear your secret word")} onClick={onListen} />
      )}
      {you.words.length > 1 && swap}
    </div>
  );
}

/** The card is its own button, since another beside it would leave the word no room. */
function CardWithHint({ word, hint }: { word: string; hint: string }) {
  const [isTurned, setTurned] = useState(false);
  return (
    <button
      type="button"
      class={classes("secret-word paper", isTurned && "secret-word-hint")}
      title={t("Show the hint")}
      aria-pressed={isTurned}
      data-meaning={word}
      onClick={() => setTurned(!isTurned)}
    >
      <CardText word={word} hint={isTurned && hint} />
      <Pictogram name="hint" />
      <Cue name="build" />
    </button>
  );
}
