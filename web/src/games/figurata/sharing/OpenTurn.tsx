// A turn against the clock on a shared device: a touch on a card is the team's guess.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { awaitedHere, playFor, sharedDevice } from "../../../net/sharing";
import { IconButton } from "../../../ui/Button";
import { playSound } from "../../../ui/sound";
import { t } from "../../../ui/text";
import { Board } from "../board/Board";
import type { Picking } from "../board/picking";
import { shortNameOf, type TimedGame } from "../people";
import type { Abandon, Guess } from "../protocol";
import { Waiting } from "../ReadyButton";
import { OpenScreen, PeekButton } from "./OpenScreen";
import { isHere } from "./openBoard";

interface Props {
  game: TimedGame;
  status: ComponentChildren;
  news: ComponentChildren;
}

export function OpenTurn({ game, status, news }: Props) {
  const peekIsDue = sharedDevice.value?.called === game.presenter;
  const awaitsPresenter = peekIsDue || game.you?.seat === game.presenter;
  const picking = useTouch(game, awaitsPresenter ? undefined : awaitedHere.value[0]);
  const presenting = (
    <>
      <PeekButton game={game} isDue={peekIsDue} />
      <IconButton
        icon="skip"
        label={t("Skip this figure")}
        disabled={awaitsPresenter || game.phase !== "present"}
        onClick={() => playFor<Abandon>(game.presenter, { type: "abandon" })}
      />
    </>
  );
  return (
    <OpenScreen
      game={game}
      status={status}
      news={news}
      prompt={prompt(game, picking, peekIsDue)}
      action={isHere(game.presenter) ? presenting : <Waiting game={game} />}
    >
      <Board game={game} picking={picking} />
    </OpenScreen>
  );
}

/** The touch is entered in the name of that guesser. With none, the cards take no touch. */
function useTouch({ step }: TimedGame, guesser: number | undefined): Picking {
  const [sent, setSent] = useState<{ step: number; number: number } | null>(null);
  const sending = sent?.step === step ? sent.number : null;
  const open = guesser !== undefined && sending === null;

  async function tap(number: number) {
    if (!open) return;
    setSent({ step, number });
    playSound("drop");
    if (await playFor<Guess>(guesser, { type: "guess", number })) setSent(null);
  }

  return { open, selected: null, sending, locked: null, oneTap: true, tap };
}

function prompt(game: TimedGame, { sending }: Picking, peekIsDue: boolean): string {
  const name = shortNameOf(game.presenter);
  if (peekIsDue) return t("{name} peeks at the next figure. Look away!", { name });
  if (sending) return t("Sending number {number}…", { number: sending });
  if (game.phase === "last_call") return t("Time! Touch one last card");
  return t("Touch the figure that {name} is making", { name });
}
