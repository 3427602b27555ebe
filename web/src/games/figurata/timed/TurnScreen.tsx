// A phone during a turn against the clock.
import type { ComponentChildren } from "preact";
import { holder } from "../../../net/room";
import type { Picking } from "../board/picking";
import { GuessScreen } from "../GuessScreen";
import type { TimedGame } from "../people";
import { PresenterScreen } from "../presenter/PresenterScreen";
import { OpenTurn } from "../sharing/OpenTurn";
import { staysOpen } from "../sharing/openBoard";

interface Props {
  game: TimedGame;
  status: ComponentChildren;
  news: ComponentChildren;
  /** For everybody but the presenter. */
  prompt(picking: Picking | undefined): string;
}

export function TurnScreen({ game, status, news, prompt }: Props) {
  const { you } = game;
  if (staysOpen(game)) return <OpenTurn game={game} status={status} news={news} />;
  if (you?.seat === game.presenter) return <PresenterScreen game={game} status={status} news={news} />;
  const pointers = you?.pointers
    .filter(({ seat }) => seat !== you.seat)
    .map(({ seat, number }) => ({ ...holder(seat), number }));
  return <GuessScreen game={game} status={status} news={news} prompt={prompt} pointers={pointers} />;
}
