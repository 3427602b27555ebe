// F11: a figure's answer, everybody's guess, and the points.
import { Character } from "../../../body/Character";
import { classes } from "../../../ui/classes";
import { PhoneScreen } from "../../../ui/PhoneScreen";
import { TableScreen } from "../../../ui/TableScreen";
import { list, t } from "../../../ui/text";
import { Card } from "../board/Card";
import { colourOf, nameOf, nextTurn } from "../people";
import type { FigurataReveal, FigurataView } from "../protocol";
import { NextTurnButton, ReadyButton, Waiting } from "../ReadyButton";
import { Status } from "../Status";
import { HidePoseButton } from "../stage/HidePose";
import { BonusRow } from "./BonusRow";
import { FLIPPED, finders, PICKS_SHOWN, SCORED, useRevealBeat } from "./revealing";
import { Tally, tallyShape } from "./Tally";
import { progress, tvProgress } from "./texts";
import "./Reveal.css";

interface Props {
  game: FigurataView;
  reveal: FigurataReveal;
}
export type RevealProps = Props & { beat: number };

/** `along` is what a guest in the audience took this figure for. */
export function PhoneReveal({ game, reveal, along }: Props & { along?: number }) {
  const scene = { game, reveal, beat: useRevealBeat(game, reveal) };
  return (
    <PhoneScreen
      class={classes(
        "figurata-phone reveal-phone",
        tallyShape(game.scores.length).rows <= 4 ? "figurata-with-pose" : "reveal-crowded",
      )}
      status={<Status progress={progress(game)} own={t("Answers")} />}
      prompt={ownVerdict(scene, along)}
      countdown={false}
      aside={<Answer {...scene} />}
      action={
        game.figure < game.figures ? (
          <ReadyButton game={game} icon="next">
            {t("Next figure")}
          </ReadyButton>
        ) : (
          <NextTurnButton game={game} />
        )
      }
    >
      <Scoring {...scene} />
    </PhoneScreen>
  );
}

export function TvReveal({ game, reveal }: Props) {
  const scene = { game, reveal, beat: useRevealBeat(game, reveal) };
  return (
    <TableScreen
      status={tvProgress(game)}
      headline={verdict(scene)}
      countdown={false}
      footer={<Waiting game={game} />}
    >
      <div
        class={classes("table-reveal", tallyShape(game.scores.length).columns > 1 && "table-reveal-crowded")}
      >
        <Answer {...scene} />
        <Scoring {...scene} />
        {scene.beat >= SCORED && game.figure === game.figures && game.next_presenter !== null && (
          <p class="table-reveal-next">{nextTurn(game)}</p>
        )}
      </div>
    </TableScreen>
  );
}

function Answer({ game, reveal, beat }: RevealProps) {
  const name = nameOf(game.presenter);
  const withPose = reveal.pose || reveal.hidden;
  return (
    <div
      class={classes(
        "answer",
        withPose && "answer-with-pose",
        beat === PICKS_SHOWN && "answer-awaited",
        beat >= FLIPPED && "answer-told",
      )}
      key={game.step}
    >
      {withPose && (
        <div class="answer-pose">
          <div class="spotlight">
            {reveal.pose ? (
              <>
                <Character
                  pose={reveal.pose}
                  colour={colourOf(game.presenter)}
                  label={t("{name}’s pose", { name })}
                />
                <HidePoseButton game={game} />
              </>
            ) : (
              <p class="answer-hidden">{t("Hidden by the host")}</p>
            )}
          </div>
        </div>
      )}
      <div class="answer-card">
        <Card
          figure={reveal.figure}
          number={reveal.number}
          faceDown={beat < FLIPPED}
          label={t("The answer: card {number}", { number: reveal.number })}
        />
      </div>
    </div>
  );
}

function Scoring(scene: RevealProps) {
  return (
    <div class="scoring">
      <Tally key={scene.game.step} {...scene} />
      {scene.game.options.runner && <BonusRow {...scene} />}
    </div>
  );
}

function verdict({ game, reveal, beat }: RevealProps): string {
  if (beat < FLIPPED) return t("{name} was showing…", { name: nameOf(game.presenter) });
  const { number } = reveal;
  const found = finders(reveal);
  if (!found.length) return t("Number {number}. Nobody found it!", { number });
  if (found.length === game.scores.length - 1) return t("Number {number}. Everybody found it!", { number });
  return t("Number {number}, found by {names}", { number, names: list(found.map(nameOf), 2) });
}

function ownVerdict(scene: RevealProps, along?: number): string {
  const { game, reveal, beat } = scene;
  const seat = game.you?.seat;
  const { number } = reveal;
  const guess = along ?? reveal.guesses.find((entry) => entry.seat === seat)?.number;
  if (beat < FLIPPED) return verdict(scene);
  if (seat === game.presenter && reveal.presenter_scored) return t("They saw it! A point for you");
  if (!guess) return verdict(scene);
  if (guess !== number) return t("It was {number}, and you said {guess}", { number, guess });
  return seat === reveal.runner ? t("First and right! Point and bonus") : t("Right! A point for you");
}
