/** Guessing a shape, and its reveal. The cards stay where they are from one to the other. */

import { useState } from "preact/hooks";
import { holder, isHost, isSkipped } from "../../../net/room";
import { ownScore } from "../../../sdk/audience";
import { Button, IconButton } from "../../../ui/Button";
import { classes } from "../../../ui/classes";
import { PhoneScreen } from "../../../ui/PhoneScreen";
import { shortName } from "../../../ui/PlayerChip";
import { t, tn } from "../../../ui/text";
import { Audience } from "../parts/Audience";
import { Exhibit, Thumbnail } from "../parts/Exhibit";
import { FlipCard } from "../parts/FlipCard";
import { GallerySheet } from "../parts/Gallery";
import { Payoff } from "../parts/Payoff";
import type { PictogramName } from "../parts/Pictogram";
import { Scores } from "../parts/Scores";
import { Slots } from "../parts/Slots";
import { Waiting } from "../parts/Waiting";
import type { ShownShape } from "../protocol";
import { type AnyView, type GameProps, isCrowd, isLastCall, isTogether, roundLine } from "../selectors";
import { revealLine, type Show } from "../show";
import { Cue } from "./Cue";
import { HintsButton } from "./HintsButton";
import { Next } from "./Next";
import { useListening } from "./useListening";
import { type Picking, usePicking } from "./usePicking";
import "./Guess.css";
import "./Tiles.css";

export function Guess({ game, shape, show }: GameProps & { shape: ShownShape; show: Show }) {
  const { reveal, step } = game;
  const [galleryStep, setGalleryStep] = useState<number | null>(null);
  const openGallery = () => setGalleryStep(step);
  const picking = usePicking(game, show.pick);
  const { picked } = picking;
  const listening = useListening(game);
  // Every shape starts with the words, and a pick brings them back: it is the words that are to be learnt.
  const [hintsStep, setHintsStep] = useState<number | null>(null);
  const hinting = hintsStep === step;
  const hasHints = !reveal && game.slots.some(({ hint, face_down }) => hint && !face_down);
  const pick = (slot: number) => {
    setHintsStep(null);
    picking.pick(slot);
  };
  const task = listening.isOn ? t("Tap a word to hear it") : question(game, shape, picking);

  return (
    <PhoneScreen
      class="shapely-guess"
      status={roundLine(game)}
      prompt={reveal ? verdict(game, picked, show) : task}
      countdown={!reveal}
      aside={
        <Slots
          game={game}
          show={show}
          picked={picked}
          faded={isSkipped.value}
          choice={{ among: picking.among, pick }}
          listening={listening.isOn}
          hinting={hinting}
        />
      }
      action={
        <>
          {isHost.value && <IconButton icon="hide" label={t("Hide a shape")} onClick={openGallery} />}
          {listening.hasSwitch && (
            <IconButton
              icon="sound"
              label={t("Hear the words")}
              aria-pressed={listening.isOn}
              onClick={listening.toggle}
            />
          )}
          {hasHints && <HintsButton isOn={hinting} onToggle={() => setHintsStep(hinting ? null : step)} />}
          <MainAction game={game} picking={picking} />
        </>
      }
    >
      {reveal ? (
        <div class={classes("reveal", show.pointsShown && "reveal-paying")}>
          <div class="reveal-stage">
            <Exhibit shape={shape} raised={Boolean(reveal.hint)}>
              <FlipCard face={show.answerShown ? reveal : null} hint={reveal.hint} />
            </Exhibit>
            {show.pointsShown && <Payoff game={game} reveal={reveal} bonusCard={game.you?.bonus_card} />}
          </div>
          <Audience game={game} show={show} most={2} />
          <Scores game={game} show={show} />
        </div>
      ) : (
        <div class="easel" style={{ "--count": game.shapes.length }}>
          <Exhibit
            key={shape.maker}
            shape={shape}
            sticker={<Cue name={listening.isOn ? "ear" : cue(picking)} />}
          />
          <button type="button" class="easel-strip" aria-label={t("See all shapes")} onClick={openGallery}>
            {game.shapes.map((each) => (
              <span key={each.maker} class={classes(each === shape && "easel-current")}>
                <Thumbnail shape={each} />
              </span>
            ))}
          </button>
        </div>
      )}
      {galleryStep === step && <GallerySheet game={game} onClose={() => setGalleryStep(null)} />}
    </PhoneScreen>
  );
}

function MainAction({ game, picking }: GameProps & { picking: Picking }) {
  if (game.reveal) return <Next game={game} />;
  if (!picking.needsLock) return <Waiting game={game} />;
  return (
    <Button kind="primary" icon="check" disabled={!picking.isTentative} onClick={picking.lock}>
      {t("Lock in")}
    </Button>
  );
}

function cue({ among, picked, isTentative }: Picking): PictogramName {
  if (isTentative) return "check";
  return among.length > 0 && picked === null ? "hand" : "wait";
}

function question(game: AnyView, { maker }: ShownShape, picking: Picking): string {
  const name = shortName(holder(maker).name);
  if (game.you?.seat === maker) return t("Your shape is up. Keep a straight face!");
  if (isSkipped.value) return t("The host went on without you");
  if (picking.isTentative) return t("Lock it in, or pick another.");
  if (picking.isSending) return t("Sending your pick…");
  if (picking.picked !== null) return t("Picked. You can still change your mind.");
  if (game.you && isLastCall(game)) return t("Quick, most have picked!");
  const guest = !game.you && picking.among.length > 0;
  return guest ? t("Guess along: what did {name} build?", { name }) : t("What did {name} build?", { name });
}

function verdict(game: AnyView, picked: number | null, show: Show): string {
  const word = game.you?.bonus_word;
  if (show.pointsShown && word) return t("Your extra word is “{word}”", { word });
  if (!show.answerShown || picked === null) return revealLine(game, show);
  const isRight = picked === game.reveal?.slot;
  if (ownScore.value !== null) return audienceVerdict(isRight, ownScore.value);
  if (!isRight) return t("Not this time!");
  if (isTogether(game)) return t("Right! A point for the team.");
  if (isCrowd(game)) return t("Right! A point for you.");
  return t("Right! Your point comes after the round.");
}

function audienceVerdict(isRight: boolean, score: number): string {
  return isRight
    ? tn(score, "Right! You have {count} audience point.", "Right! You have {count} audience points.")
    : tn(
        score,
        "Not this time! You have {count} audience point.",
        "Not this time! You have {count} audience points.",
      );
}
