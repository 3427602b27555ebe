// F11: a figure's answer, everybody's guess, and the points.
import type { ComponentChildren } from "preact";
import { Character } from "../../../body/Character";
import { ownGuessFor, resultOnShow } from "../../../sdk/audience";
import { classes } from "../../../ui/classes";
import { PhoneScreen } from "../../../ui/PhoneScreen";
import { TableScreen } from "../../../ui/TableScreen";
import { list, t } from "../../../ui/text";
import { AudienceCards, guessVerdict } from "../Audience";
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

export function PhoneReveal({ game, reveal }: Props) {
  const scene = { game, reveal, beat: useRevealBeat(game, reveal) };
  const along = ownGuessFor(resultOnShow.value);
  const heldBack = Number(along === reveal.number && scene.beat < FLIPPED);
  return (
    <PhoneScreen
      class={classes(
        "figurata-phone reveal-phone",
        tallyShape(game.scores.length).rows <= 4 ? "figurata-with-pose" : "reveal-crowded",
      )}
      status={<Status progress={progress(game)} own={t("Answers")} heldBack={heldBack} />}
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
      <Scoring {...scene}>
        <Audience {...scene} />
      </Scoring>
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
        <Audience {...scene} />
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

function Audience({ game, reveal, beat }: RevealProps) {
  return (
    <AudienceCards game={game} result={resultOnShow.value} figure={reveal.figure} told={beat >= FLIPPED} />
  );
}

function Scoring({ children, ...scene }: RevealProps & { children?: ComponentChildren }) {
  return (
    <div class="scoring">
      <Tally key={scene.game.step} {...scene} />
      {scene.game.options.runner && <BonusRow {...scene} />}
      {children}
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

function ownVerdict(scene: RevealProps, along: number | null): string {
  const { game, reveal, beat } = scene;
  const seat = game.you?.seat;
  const { number } = reveal;
  const guess = along ?? reveal.guesses.find((entry) => entry.seat === seat)?.number;
  if (beat < FLIPPED) return verdict(scene);
  if (seat === game.presenter && reveal.presenter_scored) return t("They saw it! A point for you");
  if (!guess) return verdict(scene);
  if (guess === number && seat === reveal.runner) return t("First and right! Point and bonus");
  return guessVerdict(number, guess);
}
