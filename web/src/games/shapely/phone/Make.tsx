/** A player's way through the making of a shape: choose a word, build, claim a space. */

import { useEffect, useState } from "preact/hooks";
import { actAs, holder, play } from "../../../net/room";
import { sharedDevice } from "../../../net/sharing";
import { Button } from "../../../ui/Button";
import { classes } from "../../../ui/classes";
import { mediaQuery } from "../../../ui/device";
import { PhoneScreen } from "../../../ui/PhoneScreen";
import { playSound } from "../../../ui/sound";
import { t, tn } from "../../../ui/text";
import { Canvas } from "../canvas/Canvas";
import { pieceName } from "../canvas/names";
import { PieceIcon } from "../canvas/PieceIcon";
import { TurnButtons, UndoButton } from "../canvas/Tools";
import { Tray } from "../canvas/Tray";
import { BonusTrack } from "../parts/BonusTrack";
import { CardText } from "../parts/CardText";
import { Exhibit } from "../parts/Exhibit";
import { isPictured, WordPicture } from "../pictures/WordPicture";
import type { ChooseWord, ClaimSpace, FinishShape, ShapelySeatView } from "../protocol";
import { type AnyView, chosenWord, type GameProps, isTogether, roundLine } from "../selectors";
import { Cue } from "./Cue";
import { HintsButton } from "./HintsButton";
import { SecretCard } from "./SecretCard";
import { SecretReading } from "./SecretReading";
import { useSavedBench } from "./useSavedBench";
import "./Make.css";

export interface SeatProps extends GameProps {
  you: ShapelySeatView;
}

type Lock = { type: "finish" } | { type: "claim"; space: number };

/** As `PhoneScreen` has it, unless enlarged text has put everything in one column. */
const wide = mediaQuery("(min-aspect-ratio: 5 / 4) and (min-height: 16.01em)");

export function Make({ game, you }: SeatProps) {
  const { bench, saved } = useSavedBench(game.step, you);
  const canChoose = you.words.length > 1;
  const [stage, setStage] = useState(canChoose && you.canvas.length === 0 ? "choose" : "build");
  const [beaten, setBeaten] = useState(false);
  const [listening, setListening] = useState(false);
  // It cannot be called back, so nothing more may be built until it is answered.
  const [sending, setSending] = useState<Lock | null>(null);
  const empty = bench.editor.pieces.value.length === 0;
  // Another tab may have cleared the canvas.
  useEffect(() => setStage((now) => (empty && now === "claim" ? "build" : now)), [empty]);

  async function lock(move: Lock) {
    if (sending) return;
    playSound("tap");
    setSending(move);
    const { player } = holder(you.seat);
    if (await saved()) {
      const refusal = await actAs<ClaimSpace | FinishShape>(player, { ...move, step: game.step });
      setBeaten(refusal?.code === "space_taken");
    } else setStage("build");
    setSending(null);
  }

  if (sending?.type === "finish")
    return (
      <PhoneScreen
        key="sending"
        class="shapely-building"
        status={roundLine(game)}
        prompt={t("Sending your shape…")}
      >
        <Exhibit shape={{ maker: you.seat, pieces: [...bench.editor.pieces.value], hidden: false }} />
      </PhoneScreen>
    );
  if (stage === "choose") return <Choose game={game} you={you} onChosen={() => setStage("build")} />;
  if (stage === "claim") {
    const invitation =
      game.round === game.rounds
        ? t("Take a free space. The lower number wins a tie.")
        : t("Grab a bonus before the others do!");
    const task = beaten ? t("Somebody was faster. Take another!") : invitation;
    return (
      <PhoneScreen
        key="claim"
        class="shapely-claim"
        status={roundLine(game)}
        prompt={sending ? t("Sending your shape…") : task}
        action={
          <Button icon="back" disabled={sending !== null} onClick={() => setStage("build")}>
            {t("Keep building")}
          </Button>
        }
      >
        <BonusTrack
          game={game}
          sending={sending?.space}
          onClaim={(space) => lock({ type: "claim", space })}
        />
        <Cue name="hand" />
      </PhoneScreen>
    );
  }

  const secret = (
    <SecretCard you={you} onListen={() => setListening(true)} onSwap={() => setStage("choose")} />
  );
  const done = () => {
    bench.letGo();
    if (game.light) void lock({ type: "finish" });
    else setStage("claim");
  };
  return (
    <PhoneScreen
      class={classes("shapely-build", you.cards.some(isPictured) && "shapely-build-pictured")}
      status={roundLine(game)}
      prompt={urging(game)}
      aside={
        <>
          {wide.value && secret}
          <Tray bench={bench} />
        </>
      }
      action={
        <>
          <UndoButton bench={bench} />
          <TurnButtons bench={bench} />
          <Button kind="primary" icon="check" disabled={empty} onClick={done}>
            {t("Done")}
          </Button>
        </>
      }
    >
      <div class="build-sheet">
        {!wide.value && secret}
        <Canvas bench={bench} />
      </div>
      {listening && <SecretReading word={chosenWord(you).word} onClose={() => setListening(false)} />}
    </PhoneScreen>
  );
}

function urging(game: AnyView): string {
  const { finished, waiting_for } = game;
  // Whoever had to wait for the device is not late.
  if (finished.length === 0 || isTogether(game) || sharedDevice.value) return t("Build your secret word");
  if (waiting_for.length === 1) return t("You are the last one!");
  return tn(finished.length, "{count} player is done already", "{count} players are done already");
}

function Choose({ game, you, onChosen }: SeatProps & { onChosen: () => void }) {
  const [hinting, setHinting] = useState(false);
  const choose = (word: number) => {
    playSound("flip");
    void play<ChooseWord>({ type: "choose", word }).then(onChosen);
  };
  return (
    <PhoneScreen
      status={roundLine(game)}
      prompt={t("Which word will you build?")}
      aside={
        <div class="tray" role="img" aria-label={you.hand.map(pieceName).join(", ")}>
          {you.hand.map((piece, index) => (
            <span key={index} class="tray-place paper">
              <PieceIcon piece={piece} />
            </span>
          ))}
        </div>
      }
      action={
        <>
          {you.hints.some(Boolean) && <HintsButton isOn={hinting} onToggle={() => setHinting(!hinting)} />}
          <p class="phone-note">{t("These are your pieces. You keep the other words for later.")}</p>
        </>
      }
    >
      <div class="word-choice">
        {you.words.map((word, index) => (
          <button
            key={word}
            type="button"
            class={classes("paper", hinting && you.hints[index] && "word-choice-hint")}
            data-meaning={word}
            data-first-stop
            onClick={() => choose(index)}
          >
            <WordPicture card={you.cards[index]} />
            <CardText word={word} hint={hinting && you.hints[index]} />
            {index === 0 && <Cue name="hand" />}
          </button>
        ))}
      </div>
    </PhoneScreen>
  );
}
