// "One!", "Two!", the count to ten and the last chance: seen, and heard.
import { useEffect, useRef, useState } from "preact/hooks";
import { clock, secondsLeft } from "../../../net/clock";
import { announce } from "../../../ui/announce";
import { playTableSound, speak } from "../../../ui/sound";
import { t } from "../../../ui/text";
import { useBeat } from "../hooks";
import { isPreparing, nameOf } from "../people";
import type { FigurataView } from "../protocol";
import { countAt } from "./count";
import { guesserCount } from "./Guessers";
import { Mystery } from "./Mystery";
import { Captioned, Shout } from "./Shout";

const GLANCE_MS = 50;
/** How long "Two!" stays when no count follows it. */
const ECHO_SECONDS = 1.5;

export function Call({ game }: { game: FigurataView }) {
  const count = useCount(game);
  const lastChance = game.phase === "last_call";
  const caller = count <= 2 ? game.guessed[count - 1] : undefined;
  const word = [t("One!"), t("Two!")][count - 1] ?? String(count);
  const uncounted = game.phase === "count" && clock.value.total === null;
  const echoed = useBeat([ECHO_SECONDS], uncounted) > 0;

  useEffect(() => {
    if (lastChance) {
      playTableSound("timeUp");
      speak(count === 10 ? t("Ten! Last chance!") : t("Last chance!"));
    } else if (count > 0) {
      playTableSound("count", count - 1);
      speak(word);
      if (caller !== undefined)
        announce(t("{name} has guessed: {call}", { name: nameOf(caller), call: word }));
    }
  }, [lastChance || count]);

  // With no runner nothing is called, and every guess gets the same small sound.
  const latest = game.options.runner ? undefined : game.guessed.at(-1);
  useEffect(() => {
    if (latest === undefined) return;
    playTableSound("pop");
    announce(t("{name} has guessed", { name: nameOf(latest) }));
  }, [latest]);

  if (lastChance) return <Shout tone="urgent" word={count === 10 ? "10" : "!"} caption={t("Last chance!")} />;
  if ((uncounted && echoed) || latest !== undefined)
    return (
      <Shout tone="calm" word={`${game.guessed.length}/${guesserCount(game)}`} caption={t("No hurry")} />
    );
  if (caller !== undefined) return <Shout tone="call" word={word} caption={nameOf(caller)} />;
  if (count > 0) return <Shout tone="count" word={word} caption={t("Hurry!")} />;
  return (
    <Captioned tone="mystery" caption={isPreparing(game) ? t("Get ready") : t("No guess yet")}>
      <Mystery key={game.step} toCome={game.figures - game.figure} />
    </Captioned>
  );
}

/** The number last called in this figure, or 0. It is ten only after a count that ran out. */
function useCount({ phase, step, guessed, options }: FigurataView): number {
  const read = () => countAt(secondsLeft(), clock.peek().total);
  const [, setCalled] = useState(0);
  const countedStep = useRef<number | null>(null);

  useEffect(() => {
    if (phase !== "count") return;
    countedStep.current = step;
    const timer = setInterval(() => setCalled(read()), GLANCE_MS);
    return () => clearInterval(timer);
  }, [phase, step]);

  if (phase === "count") return read();
  if (phase === "last_call") return countedStep.current === step ? 10 : 0;
  return options.runner ? Math.min(guessed.length, 1) : 0;
}
