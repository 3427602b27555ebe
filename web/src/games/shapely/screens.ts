import type { Screens } from "../../sdk/game";
import { t } from "../../ui/text";
import { BotAdvice } from "./BotAdvice";
import { CrowdHowTo, HowTo, TogetherHowTo } from "./HowTo";
import { CrowdOptionsForm, OptionsForm, TogetherOptionsForm } from "./OptionsForm";
import { Phone } from "./Phone";
import { Playground } from "./Playground";
import type {
  CrowdOptions,
  CrowdView,
  ShapelyOptions,
  ShapelyView,
  TogetherOptions,
  TogetherView,
} from "./protocol";
import { CrowdRules, Rules, TogetherRules } from "./Rules";
import { Tv } from "./Tv";
import "./enlarged.css";

export const rivals: Screens<ShapelyView, ShapelyOptions> = {
  Phone,
  Tv,
  Rules,
  HowTo,
  Playground,
  OptionsForm,
  BotAdvice,
  tieBreakRule: () => t("Of tied players, the one whose last shape came first wins."),
};

export const together: Screens<TogetherView, TogetherOptions> = {
  Phone,
  Tv,
  Rules: TogetherRules,
  HowTo: TogetherHowTo,
  Playground,
  OptionsForm: TogetherOptionsForm,
  BotAdvice,
};

export const crowd: Screens<CrowdView, CrowdOptions> = {
  Phone,
  Tv,
  Rules: CrowdRules,
  HowTo: CrowdHowTo,
  Playground,
  OptionsForm: CrowdOptionsForm,
  BotAdvice,
};
