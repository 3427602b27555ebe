// Every screen of classic Figurata and of the team game.
import "./screens.css";
import type { Screens } from "../../sdk/game";
import { BotAdvice } from "./BotAdvice";
import { ClassicPhone, ClassicTv } from "./classic/Classic";
import { ClassicOptionsForm } from "./classic/OptionsForm";
import { classicResults } from "./classic/results";
import { type AnyFigurata, isPosing } from "./people";
import type { FigurataOptions, FigurataView, TeamsOptions, TeamsView } from "./protocol";
import { HowTo } from "./teaching/HowTo";
import { Playground } from "./teaching/Playground";
import { ClassicRules, TeamsRules } from "./teaching/Rules";
import { classicScenes, teamScenes } from "./teaching/scenes";
import { TeamsOptionsForm } from "./teams/OptionsForm";
import { teamResults } from "./teams/results";
import { TeamsPhone, TeamsTv } from "./teams/Teams";

const shared = {
  Playground,
  BotAdvice,
  presenter: (game: AnyFigurata) => (isPosing(game) || game.phase === "last_call" ? game.presenter : null),
};

export const classic: Screens<FigurataView, FigurataOptions> = {
  ...shared,
  Phone: ClassicPhone,
  Tv: ClassicTv,
  Rules: ClassicRules,
  HowTo: () => <HowTo scenesAt={classicScenes} />,
  OptionsForm: ClassicOptionsForm,
  results: classicResults,
};

export const teams: Screens<TeamsView, TeamsOptions> = {
  ...shared,
  Phone: TeamsPhone,
  Tv: TeamsTv,
  Rules: TeamsRules,
  HowTo: () => <HowTo scenesAt={teamScenes} />,
  OptionsForm: TeamsOptionsForm,
  results: teamResults,
};
