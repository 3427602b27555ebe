// Every screen of classic Figurata and of the team game.
import "./screens.css";
import { view } from "../../net/room";
import type { GameScreens } from "../../ui/game";
import { ClassicPhone, ClassicTable } from "./classic/Classic";
import { useRememberedWay } from "./presenter/way";
import { HowTo } from "./teaching/HowTo";
import { Playground } from "./teaching/Playground";
import { Rules } from "./teaching/Rules";
import { TeamsPhone, TeamsTable } from "./teams/Teams";

function Phone() {
  useRememberedWay();
  const game = view.value?.game;
  if (game?.game === "figurata") return <ClassicPhone game={game} />;
  return game?.game === "figurata-teams" ? <TeamsPhone game={game} /> : null;
}

function Table() {
  const game = view.value?.game;
  if (game?.game === "figurata") return <ClassicTable game={game} />;
  return game?.game === "figurata-teams" ? <TeamsTable game={game} /> : null;
}

export default { Phone, Table, HowTo, Rules, Playground } satisfies GameScreens;
