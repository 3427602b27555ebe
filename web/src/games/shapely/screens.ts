import type { Screens } from "../../sdk/game";
import { t } from "../../ui/text";
import { BotAdvice } from "./BotAdvice";
import { HowTo } from "./HowTo";
import { OptionsForm } from "./OptionsForm";
import { Phone } from "./Phone";
import { Playground } from "./Playground";
import type { ShapelyOptions, ShapelyView } from "./protocol";
import { Rules } from "./Rules";
import { Tv } from "./Tv";
import "./enlarged.css";

export const screens: Screens<ShapelyView, ShapelyOptions> = {
  Phone,
  Tv,
  Rules,
  HowTo,
  Playground,
  OptionsForm,
  BotAdvice,
  tieBreakRule: () => t("Of tied players, the one whose last shape came first wins."),
};
