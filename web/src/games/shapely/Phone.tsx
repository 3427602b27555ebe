import { holder, isSkipped } from "../../net/room";
import { Celebration } from "../../sdk/Celebration";
import { PhoneScreen } from "../../ui/PhoneScreen";
import { t } from "../../ui/text";
import { useCues } from "./cues";
import { Gallery } from "./parts/Gallery";
import { Scores } from "./parts/Scores";
import { Tally, tallyLine } from "./parts/Tally";
import { Waiting } from "./parts/Waiting";
import { Building } from "./phone/Building";
import { Discard } from "./phone/Discard";
import { Guess } from "./phone/Guess";
import { Make } from "./phone/Make";
import { Next } from "./phone/Next";
import { sheetColours } from "./Shape";
import { type GameProps, isCrowd, isTogether, roundLine, shapeOnShow } from "./selectors";
import { type Show, useShow } from "./show";
import "./Phone.css";

export function Phone({ game }: GameProps) {
  const show = useShow(game);
  useCues(game);
  return (
    <div class="shapely-phone" style={sheetColours(game.you ? holder(game.you.seat).badge : undefined)}>
      <Screen game={game} show={show} />
      {isTogether(game) && <Celebration score={show.scores[0] ?? 0} />}
    </div>
  );
}

function Screen({ game, show }: GameProps & { show: Show }) {
  const { you, phase } = game;
  const shape = shapeOnShow(game);
  if (you?.can_build) return <Make key={`${game.step} ${you.seat}`} game={game} you={you} />;
  if (you?.can_discard) return <Discard game={game} you={you} />;
  if (phase === "make") return <Building game={game} show={show} />;
  if (shape) return <Guess game={game} shape={shape} show={show} />;
  const tally = phase !== "discard";
  const discarding = isSkipped.value ? t("The host went on without you") : t("Everybody gives up one piece");
  return (
    <PhoneScreen
      status={roundLine(game)}
      prompt={tally ? tallyLine(game) : discarding}
      countdown={!tally}
      aside={!isCrowd(game) && <Scores game={game} show={show} />}
      action={tally ? <Next game={game} /> : <Waiting game={game} />}
    >
      {tally ? <Tally game={game} /> : <Gallery game={game} />}
    </PhoneScreen>
  );
}
