// T4: how a figure ended, shown at once and kept until the next one ends.
import { useEffect, useRef } from "preact/hooks";
import { ownGuessFor, resultOf } from "../../../sdk/audience";
import { announce } from "../../../ui/announce";
import { buzz, isTableScreen } from "../../../ui/device";
import { playTableSound } from "../../../ui/sound";
import { teamName } from "../../../ui/teams";
import { t, tn } from "../../../ui/text";
import { AudienceMarks, guessVerdict } from "../Audience";
import { Card } from "../board/Card";
import { isPreparing, type TimedGame } from "../people";
import type { TimedResult } from "../protocol";
import { outcome } from "./texts";
import "./Result.css";

export function ResultCard({ result }: { result: TimedResult }) {
  const verdict = result.outcome === "right" || result.outcome === "wrong" ? result.outcome : null;
  return <Card figure={result.figure} number={result.number} verdict={verdict} label={outcome(result)} />;
}

export function shortOutcome({ outcome, guess, taken_by, hidden }: TimedResult): string {
  if (hidden && outcome === "unanswered") return t("Hidden");
  if (outcome === "right") return t("Right!");
  if (outcome !== "wrong") return outcome === "abandoned" ? t("Skipped") : t("No guess");
  return taken_by === null
    ? t("Said {number}", { number: guess ?? 0 })
    : t("To {team}", { team: teamName(taken_by) });
}

export function LastResult({ game }: { game: TimedGame }) {
  const result = game.last_result;
  return (
    <div class="last-result">
      <div key={result?.step} class={`last-result-body last-result-${result?.outcome ?? "none"}`}>
        <span class="last-result-card">
          {result ? <ResultCard result={result} /> : <Card figure={null} />}
        </span>
        <p>{result ? shortOutcome(result) : isPreparing(game) ? t("Get ready") : t("First figure")}</p>
      </div>
      {result && !isTableScreen.value && <AudienceMarks key={`marks ${result.step}`} step={result.step} />}
    </div>
  );
}

/** Sounds each answer and the end of the turn's time, whichever screen is on show. */
export function useTurnSounds({ game, last_result: result, phase, cards, team, you }: TimedGame): void {
  const heard = useRef(result?.step);
  useEffect(() => {
    if (!result || result.step === heard.current) return;
    heard.current = result.step;
    playTableSound(result.outcome === "right" || result.outcome === "wrong" ? result.outcome : "flip");
    if (you?.team === team) buzz(result.outcome === "right" ? 40 : 150);
    announce(outcome(result));
    tellOwnVerdict(result.step);
    const taker = result.taken_by;
    if (taker === null) return;
    const score = cards[taker] ?? 0;
    if (game === "figurata-teams")
      announce(t("{team} now has {cards}", { team: teamName(taker), cards: score }));
    else announce(tn(score, "{count} card so far", "{count} cards so far"));
  }, [result?.step]);

  useEffect(() => {
    if (phase === "present" && !result) playTableSound("start");
    if (phase === "last_call") playTableSound("timeUp");
  }, [phase]);
}

function tellOwnVerdict(step: number): void {
  const result = resultOf(step);
  const guess = ownGuessFor(result);
  if (!result || guess === null) return;
  if (guess === result.answer) buzz(40);
  announce(guessVerdict(result.answer, guess));
}
