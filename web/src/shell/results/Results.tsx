/** The end of a game: a moment for the winner, then everybody's scores and the way to the next game. */

import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { act, isHost, seats } from "../../net/room";
import type { Screens } from "../../sdk/game";
import { teamGoal } from "../../sdk/goal";
import { seatResults } from "../../sdk/results";
import { Button } from "../../ui/Button";
import { buzz } from "../../ui/device";
import { Fitted } from "../../ui/Fitted";
import { PhoneScreen, sideBySide } from "../../ui/PhoneScreen";
import { playTableSound } from "../../ui/sound";
import { TableScreen } from "../../ui/TableScreen";
import { t } from "../../ui/text";
import { Confetti } from "../art/Confetti";
import { Favourite } from "../hearts/Favourite";
import { seatsWholeClass, startGame } from "../lobby/start";
import { AlbumButton, ReportButton, useSlideshow } from "../room/AlbumInRoom";
import { currentGame, room } from "../room/current";
import { severalTables, TableList, tableName } from "../tables/Tables";
import { TableWinners } from "../tables/Winners";
import { Podium } from "./Podium";
import { RatingCard, ratingVerdict, Stars } from "./Rating";
import { AudienceScores, Scoreboard } from "./Scoreboard";
import { type Standing, standings, verdict } from "./standings";
import "./Results.css";

/** The podium's columns rise for this long before the winner lands. */
const DRUMROLL_MS = 900;

type Scoring = Pick<Screens, "results" | "tieBreakRule">;

interface Outcome {
  headline: string;
  /** The podium, or a team's stars. */
  picture: VNode;
  scores: VNode;
}

function outcomeOf(all: Standing[], { tieBreakRule }: Scoring): Outcome {
  const goal = teamGoal.value;
  if (goal) {
    const rating = { goal, score: room.value.game?.scores[0] ?? 0 };
    return {
      headline: ratingVerdict(rating),
      picture: <Stars {...rating} />,
      scores: <RatingCard {...rating} />,
    };
  }
  return {
    headline: verdict(all),
    picture: <Podium standings={all} />,
    scores: <Scoreboard standings={all} tieBreakRule={tieBreakRule?.()} />,
  };
}

function useResults(scoring: Scoring): Outcome & { status: string } {
  const { results = seatResults } = scoring;
  const { game, match, you } = room.value;
  const all = game ? standings(results(game, seats.value)) : [];
  const iWon = all.some(({ won, members }) => won && members.some(({ player }) => player === you?.id));

  useEffect(() => {
    playTableSound("drumroll");
    const timer = setTimeout(() => {
      playTableSound("fanfare");
      if (iWon) buzz([80, 50, 80, 50, 300]);
    }, DRUMROLL_MS);
    return () => clearTimeout(timer);
  }, [iWon]);

  const status = match && severalTables().length > 0 ? tableName(match.table) : currentGame.value.title();
  return { ...outcomeOf(all, scoring), status };
}

export function PhoneResults({ scoring }: { scoring: Scoring }) {
  const { headline, picture, scores } = useResults(scoring);
  const lists = (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section class="results-scroll" aria-label={t("Results")} tabIndex={0}>
      {!sideBySide.value && picture}
      <div class="results-lists">
        {!sideBySide.value && <Favourite />}
        {scores}
        {sideBySide.value && <Favourite />}
        <AudienceScores />
        <TableList />
      </div>
    </section>
  );
  return (
    <>
      <PhoneScreen
        class="results"
        status={currentGame.value.title()}
        prompt={headline}
        countdown={false}
        aside={sideBySide.value && lists}
        action={
          <div class="results-actions">
            <Afterwards />
            <WhatNext />
          </div>
        }
      >
        {sideBySide.value ? picture : lists}
      </PhoneScreen>
      <Confetti />
    </>
  );
}

const AUDIENCE_ON_TV = 3;

export function TvResults({ scoring }: { scoring: Scoring }) {
  const { picture, scores, status, ...outcome } = useResults(scoring);
  const tables = severalTables();
  const isAllOver = tables.length > 0 && Boolean(room.value.match?.over);
  const headline = isAllOver ? t("Every table has finished!") : outcome.headline;
  const slideshow = useSlideshow({ status: headline, footer: <TvFooter /> });
  if (slideshow) return slideshow;
  if (isAllOver)
    return (
      <>
        <TableScreen
          class="results results-table results-tables"
          status={currentGame.value.title()}
          headline={headline}
          footer={<TvFooter />}
        >
          <TableWinners tables={tables} />
        </TableScreen>
        <Confetti />
      </>
    );
  return (
    <>
      <TableScreen
        class="results results-table"
        status={status}
        headline={headline}
        footer={<TvFooter />}
        side={
          <Fitted largestRem={1.4}>
            <div class="results-lists">
              {scores}
              <AudienceScores most={AUDIENCE_ON_TV} />
              <Favourite />
            </div>
          </Fitted>
        }
      >
        {picture}
      </TableScreen>
      <Confetti />
    </>
  );
}

/** Friends find the report in the album. */
function Afterwards() {
  return (
    <div class="results-afterwards">
      <AlbumButton label={t("See the album")} />
      {room.value.settings.kind === "class" && <ReportButton />}
    </div>
  );
}

/** A host who has only this screen gets to the album from it. */
function TvFooter() {
  return (
    <div class="results-footer">
      <WhatNext />
      {isHost.value && <Afterwards />}
    </div>
  );
}

function WhatNext() {
  const { lobby } = room.value;
  if (!lobby) return <p class="room-note">{t("Other tables are still playing.")}</p>;
  if (!isHost.value) return <p class="room-note">{t("The host picks what to play next.")}</p>;
  const again = () =>
    startGame(lobby, { split: severalTables().length > 0 || seatsWholeClass(lobby), howTo: false });
  return (
    <div class="results-next">
      <Button onClick={() => act({ type: "end" })}>{t("Lobby")}</Button>
      <Button kind="primary" icon="turnRight" onClick={again}>
        {t("Play again")}
      </Button>
    </div>
  );
}
