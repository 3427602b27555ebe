import { holder, isSkipped } from "../../net/room";
import { PhoneScreen } from "../../ui/PhoneScreen";
import { t } from "../../ui/text";
import { useCues } from "./cues";
import { Gallery } from "./parts/Gallery";
import { ScoreTrack } from "./parts/ScoreTrack";
import { TallyRows } from "./parts/TallyRows";
import { Waiting } from "./parts/Waiting";
import { Building } from "./phone/Building";
import { Discard } from "./phone/Discard";
import { Guess } from "./phone/Guess";
import { Make } from "./phone/Make";
import { Next } from "./phone/Next";
import { sheetColours } from "./Shape";
import { type GameProps, roundLine, shapeOnShow } from "./selectors";
import { useShow } from "./show";
import "./Phone.css";

export function Phone({ game }: GameProps) {
  return (
    <div class="shapely-phone" style={sheetColours(game.you ? holder(game.you.seat).badge : undefined)}>
      <Screen game={game} />
    </div>
  );
}

function Screen({ game }: GameProps) {
  const { you, phase } = game;
  const show = useShow(game);
  const shape = shapeOnShow(game);
  useCues(game);
  if (you?.can_build) return <Make key={`${game.step} ${you.seat}`} game={game} you={you} />;
  if (you?.can_discard) return <Discard game={game} you={you} />;
  if (phase === "make") return <Building game={game} show={show} />;
  if (shape) return <Guess game={game} shape={shape} show={show} />;
  const tally = phase !== "discard";
  const discarding = isSkipped.value ? t("The host went on without you") : t("Everybody gives up one piece");
  return (
    <PhoneScreen
      status={roundLine(game)}
      prompt={tally ? t("A point for every right pick") : discarding}
      countdown={!tally}
      aside={<ScoreTrack game={game} show={show} />}
      action={tally ? <Next game={game} /> : <Waiting game={game} />}
    >
      {tally ? <TallyRows game={game} /> : <Gallery game={game} />}
    </PhoneScreen>
  );
}
