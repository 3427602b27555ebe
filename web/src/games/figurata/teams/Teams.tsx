// The team game: which screen each phase gets.

import { holder } from "../../../net/room";
import { PhoneScreen } from "../../../ui/PhoneScreen";
import { TableScreen } from "../../../ui/TableScreen";
import { teamName } from "../../../ui/teams";
import { GuessScreen } from "../GuessScreen";
import { PresenterScreen } from "../presenter/PresenterScreen";
import { useRememberedWay } from "../presenter/way";
import type { TeamsView } from "../protocol";
import { ReadyButton, Waiting } from "../ReadyButton";
import { Status } from "../Status";
import { TvPoseAndBoard } from "../TvPoseAndBoard";
import { LastResult, useTeamSounds } from "./Result";
import { Summary } from "./Summary";
import { TeamScores, TeamSheets } from "./TeamScores";
import { guessPrompt, headline, nextUp, progress, tvProgress } from "./texts";

export function TeamsPhone({ game }: { game: TeamsView }) {
  useRememberedWay();
  useTeamSounds(game);
  const { you } = game;
  const status = <Status progress={progress(game)} own={you ? teamName(you.team) : undefined} />;
  if (game.phase === "summary")
    return (
      <PhoneScreen
        class="figurata-phone summary-phone"
        status={status}
        prompt={headline(game)}
        countdown={false}
        aside={<TeamScores game={game} />}
        action={<ReadyButton game={game} label={nextUp(game)} />}
      >
        <Summary results={game.summary} />
      </PhoneScreen>
    );

  const news = (
    <>
      <LastResult game={game} />
      <TeamScores game={game} />
    </>
  );
  if (you?.seat === game.presenter) return <PresenterScreen game={game} status={status} news={news} />;
  return (
    <GuessScreen
      game={game}
      status={status}
      news={news}
      prompt={(picking) => guessPrompt(game, picking)}
      pointers={you?.pointers
        .filter(({ seat }) => seat !== you.seat)
        .map(({ seat, number }) => ({ ...holder(seat), number }))}
    />
  );
}

export function TeamsTv({ game }: { game: TeamsView }) {
  useTeamSounds(game);
  const summing = game.phase === "summary";
  return (
    <TableScreen
      class="figurata-table"
      status={
        summing && game.next_presenter !== null ? `${tvProgress(game)} · ${nextUp(game)}` : tvProgress(game)
      }
      headline={headline(game)}
      countdown={game.phase === "present" || game.phase === "last_call"}
      side={<TeamSheets game={game} />}
      footer={<Waiting game={game} />}
    >
      {summing ? (
        <Summary results={game.summary} />
      ) : (
        <TvPoseAndBoard game={game}>
          <LastResult game={game} />
        </TvPoseAndBoard>
      )}
    </TableScreen>
  );
}
