// The classic game: which screen each phase gets.

import { TableScreen } from "../../../ui/TableScreen";
import { GuessScreen } from "../GuessScreen";
import { PresenterScreen } from "../presenter/PresenterScreen";
import type { FigurataView } from "../protocol";
import { Waiting } from "../ReadyButton";
import { Status } from "../Status";
import { OpenGuessing } from "../sharing/OpenGuessing";
import { staysOpen } from "../sharing/openBoard";
import { TvPoseAndBoard } from "../TvPoseAndBoard";
import { Call } from "./Call";
import { GuesserDots, Standings } from "./Guessers";
import { PhoneReveal, TvReveal } from "./Reveal";
import { guessPrompt, headline, ownPoints, progress, tvProgress } from "./texts";

export function ClassicPhone({ game }: { game: FigurataView }) {
  if (game.reveal) return <PhoneReveal game={game} reveal={game.reveal} />;
  const status = <Status progress={progress(game)} own={ownPoints(game)} />;
  const news = (
    <>
      <Call game={game} />
      <GuesserDots game={game} />
    </>
  );
  if (staysOpen(game)) return <OpenGuessing game={game} status={status} news={news} />;
  if (game.you?.seat === game.presenter) return <PresenterScreen game={game} status={status} news={news} />;
  return (
    <GuessScreen game={game} status={status} news={news} prompt={(picking) => guessPrompt(game, picking)} />
  );
}

export function ClassicTv({ game }: { game: FigurataView }) {
  if (game.reveal) return <TvReveal game={game} reveal={game.reveal} />;
  return (
    <TableScreen
      class="figurata-table"
      status={tvProgress(game)}
      headline={headline(game)}
      countdown={game.phase === "present" || game.phase === "last_call"}
      side={<Standings game={game} />}
      footer={<Waiting game={game} />}
    >
      <TvPoseAndBoard game={game}>
        <Call game={game} />
      </TvPoseAndBoard>
    </TableScreen>
  );
}
