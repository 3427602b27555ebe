import { useState } from "preact/hooks";
import { holder, isHost } from "../../net/room";
import { resultOnShow } from "../../sdk/audience";
import { Celebration } from "../../sdk/Celebration";
import { IconButton } from "../../ui/Button";
import { TableScreen } from "../../ui/TableScreen";
import { t } from "../../ui/text";
import { HeatStrip } from "./crowd/HeatStrip";
import { Leaders } from "./crowd/Leaders";
import { useCues } from "./cues";
import { Audience } from "./parts/Audience";
import { BonusTrack } from "./parts/BonusTrack";
import { Exhibit } from "./parts/Exhibit";
import { FlipCard } from "./parts/FlipCard";
import { Gallery, GallerySheet } from "./parts/Gallery";
import { Makers } from "./parts/Makers";
import { Payoff } from "./parts/Payoff";
import { Scores } from "./parts/Scores";
import { Slots } from "./parts/Slots";
import { Standings } from "./parts/Standings";
import { Tally, tallyLine } from "./parts/Tally";
import { Waiting } from "./parts/Waiting";
import {
  type AnyView,
  type GameProps,
  isCrowd,
  isLastCall,
  isTogether,
  isUntimed,
  roundLine,
  shapeOnShow,
} from "./selectors";
import { revealLine, type Show, useShow } from "./show";
import "./Tv.css";

/** Three words that are longer do not fit in the footer. */
const SHORT_WORD = 8;

function hasLongWords({ slots }: AnyView): boolean {
  return slots.some(({ word }) => word.length > SHORT_WORD);
}

export function Tv({ game }: GameProps) {
  const { phase } = game;
  const show = useShow(game);
  const [galleryStep, setGalleryStep] = useState<number | null>(null);
  const staging = !show.done || (phase === "reveal" && !show.pointsShown);
  const waiting = !staging && <Waiting game={game} />;
  // The audience's guesses take the footer. If no timer will end the wait, it is named at the top instead.
  const hasAudience = Boolean(resultOnShow.value);
  const hasSide =
    isTogether(game) || isCrowd(game) ? game.showing !== null : phase !== "make" && phase !== "discard";
  const Side = isCrowd(game) ? Leaders : Standings;
  useCues(game);
  return (
    <TableScreen
      class="shapely-table"
      status={
        <>
          {roundLine(game)}
          {hasAudience && isUntimed() && waiting}
        </>
      }
      headline={headline(game, show)}
      countdown={phase !== "reveal" && phase !== "tally"}
      side={hasSide && <Side game={game} show={show} />}
      footer={
        <>
          {isHost.value && phase !== "make" && (
            <IconButton icon="hide" label={t("Hide a shape")} onClick={() => setGalleryStep(game.step)} />
          )}
          <Audience game={game} show={show} most={hasLongWords(game) ? 2 : 3} />
          {!hasAudience && waiting}
        </>
      }
    >
      <div class="round">
        <div class="round-stage">
          <Stage game={game} show={show} />
        </div>
        {isCrowd(game) ? hasSide && <HeatStrip game={game} /> : <Scores game={game} show={show} />}
      </div>
      {isTogether(game) && <Celebration score={show.scores[0] ?? 0} />}
      {galleryStep === game.step && <GallerySheet game={game} onClose={() => setGalleryStep(null)} />}
    </TableScreen>
  );
}

function Stage({ game, show }: GameProps & { show: Show }) {
  const shape = shapeOnShow(game);
  if (game.phase === "make") {
    return (
      <div class="workshop">
        <Makers game={game} />
        {!game.light && <BonusTrack game={game} />}
      </div>
    );
  }
  if (!shape) return game.phase === "discard" ? <Gallery game={game} /> : <Tally game={game} />;
  return (
    <div class="showcase">
      <Exhibit key={shape.maker} shape={shape} raised={Boolean(game.reveal?.hint)}>
        <FlipCard face={show.answerShown ? game.reveal : null} hint={game.reveal?.hint} />
      </Exhibit>
      <Slots game={game} show={show} />
      {game.reveal && show.pointsShown && <Payoff game={game} reveal={game.reveal} />}
    </div>
  );
}

function headline(game: AnyView, show: Show): string {
  switch (game.phase) {
    case "make":
      if (game.held) return t("The host is looking at the shapes");
      return game.light ? t("Build your secret word!") : t("Build your word, then grab a bonus!");
    case "guess":
      if (isLastCall(game)) return t("Last chance to pick!");
      return t("What did {name} build?", { name: holder(shapeOnShow(game)?.maker ?? 0).name });
    case "reveal":
      return revealLine(game, show);
    case "discard":
      return t("Everybody gives up one piece");
    default:
      return tallyLine(game);
  }
}
