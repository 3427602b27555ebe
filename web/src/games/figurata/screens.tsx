// Every screen of Figurata's three games.
import "./screens.css";
import type { Screens } from "../../sdk/game";
import { BotAdvice } from "./BotAdvice";
import { ClassicPhone, ClassicTv } from "./classic/Classic";
import { ClassicOptionsForm } from "./classic/OptionsForm";
import { classicResults } from "./classic/results";
import { type AnyFigurata, isGuessing } from "./people";
import type {
  FigurataOptions,
  FigurataView,
  TeamsOptions,
  TeamsView,
  TimedOptions,
  TogetherView,
} from "./protocol";
import { staysOpen } from "./sharing/openBoard";
import { withPoseHiding } from "./stage/HidePose";
import { HowTo } from "./teaching/HowTo";
import { Playground } from "./teaching/Playground";
import { ClassicRules, TeamsRules, TogetherRules } from "./teaching/Rules";
import { classicScenes, teamScenes, togetherScenes } from "./teaching/scenes";
import { TeamsOptionsForm } from "./teams/OptionsForm";
import { teamResults } from "./teams/results";
import { TeamsPhone, TeamsTv } from "./teams/Teams";
import { TimedOptionsForm } from "./timed/OptionsForm";
import { TogetherPhone, TogetherTv } from "./together/Together";

const common = {
  Playground,
  BotAdvice,
  presenter: (game: AnyFigurata) => (isGuessing(game) ? game.presenter : null),
  staysOpen,
};

export const classic: Screens<FigurataView, FigurataOptions> = {
  ...common,
  Phone: withPoseHiding(ClassicPhone),
  Tv: withPoseHiding(ClassicTv),
  Rules: ClassicRules,
  HowTo: () => <HowTo scenesAt={classicScenes} />,
  OptionsForm: ClassicOptionsForm,
  results: classicResults,
};

export const teams: Screens<TeamsView, TeamsOptions> = {
  ...common,
  Phone: withPoseHiding(TeamsPhone),
  Tv: withPoseHiding(TeamsTv),
  Rules: TeamsRules,
  HowTo: () => <HowTo scenesAt={teamScenes} />,
  OptionsForm: TeamsOptionsForm,
  results: teamResults,
};

export const together: Screens<TogetherView, TimedOptions> = {
  ...common,
  Phone: withPoseHiding(TogetherPhone),
  Tv: withPoseHiding(TogetherTv),
  Rules: TogetherRules,
  HowTo: () => <HowTo scenesAt={togetherScenes} />,
  OptionsForm: TimedOptionsForm,
};
