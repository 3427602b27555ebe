// The classic game on a shared device. All search the same cards; whoever has found it enters it unseen.
import type { ComponentChildren } from "preact";
import { holder } from "../../../net/room";
import { awaitedHere, putDown, takeDevice } from "../../../net/sharing";
import { Button, IconButton } from "../../../ui/Button";
import { classes } from "../../../ui/classes";
import { Token } from "../../../ui/Token";
import { t } from "../../../ui/text";
import { Board } from "../board/Board";
import { LockButton } from "../board/LockButton";
import { outOfHands, usePicking } from "../board/picking";
import { headline } from "../classic/texts";
import { nameOf, shortNameOf } from "../people";
import type { FigurataView } from "../protocol";
import { OpenScreen, PeekButton } from "./OpenScreen";
import { guessersHere, isHere } from "./openBoard";

const MOST_NAMES = 4;

interface Props {
  game: FigurataView;
  status: ComponentChildren;
  news: ComponentChildren;
}

export function OpenGuessing({ game, status, news }: Props) {
  const guesser = game.you?.can_guess ? game.you.seat : undefined;
  const ownPicking = usePicking(game);
  const picking = guesser === undefined ? undefined : ownPicking;
  // Only the button locks a guess in, so that no finger or mouse is left lying on the card.
  const selecting = picking && {
    ...picking,
    tap: (number: number) => number === picking.selected || picking.tap(number),
  };
  const action = (
    <div class="open-guessers-or-lock">
      <Guessers game={game} unused={picking !== undefined} />
      {picking && (
        <div class="open-lock">
          <IconButton icon="back" label={t("Not yet")} onClick={putDown} />
          <LockButton picking={picking} />
        </div>
      )}
    </div>
  );
  return (
    <OpenScreen
      game={game}
      status={status}
      news={news}
      prompt={outOfHands(picking) ?? prompt(game, guesser)}
      action={action}
    >
      <Board key={guesser} game={game} picking={selecting} />
    </OpenScreen>
  );
}

function Guessers({ game, unused }: { game: FigurataView; unused: boolean }) {
  const guessers = guessersHere(game);
  return (
    <div
      class={classes(
        "open-guessers",
        guessers.length > MOST_NAMES && "open-guessers-crowded",
        unused && "open-guessers-unused",
      )}
      inert={unused}
    >
      {guessers.map((seat) => (
        <Button
          key={seat}
          kind="secondary"
          aria-label={t("{name} guesses", { name: nameOf(seat) })}
          disabled={!awaitedHere.value.includes(seat)}
          onClick={() => takeDevice(seat)}
        >
          <Token badge={holder(seat).badge} />
          <bdi>{shortNameOf(seat)}</bdi>
        </Button>
      ))}
      {isHere(game.presenter) && <PeekButton game={game} />}
    </div>
  );
}

function prompt(game: FigurataView, guesser: number | undefined): string {
  if (guesser !== undefined)
    return t("{name} guesses. Everybody else, look away!", { name: shortNameOf(guesser) });
  if (awaitedHere.value.length === 0) return headline(game);
  if (game.phase === "last_call") return t("Last chance! Tap your name");
  return t("Found {name}’s figure? Tap your name", { name: shortNameOf(game.presenter) });
}
