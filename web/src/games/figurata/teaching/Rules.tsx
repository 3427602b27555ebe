import { type Rule, RuleList } from "../../../ui/RuleList";
import { t } from "../../../ui/text";
import { hasCount, hasRunner, isCouple } from "./variant";

function presenting(): Rule {
  return [
    "eye",
    t("Be the figure"),
    t(
      "The presenter makes a secret figure with their body, or any part of it. No talking, props or drawing in the air.",
    ),
  ];
}

function pace(): Rule {
  if (!hasCount())
    return ["clock", t("No hurry"), t("Take your time: the pose lasts until everyone has guessed.")];
  return [
    "clock",
    t("Be quick"),
    t("The second guess starts a count to ten. Then the pose ends, and there is one last chance."),
  ];
}

function bonus(): Rule {
  return [
    "next",
    t("Earn a bonus"),
    t(
      "Guess first and be right to take a step on the bonus row. At the end you add the value of your last step.",
    ),
  ];
}

function classicRules(): Rule[] {
  return [
    presenting(),
    ["lock", t("Find it"), t("Everyone else locks in one of the cards. A guess is secret, and final.")],
    pace(),
    [
      "plus",
      t("Score points"),
      t("A right guess is worth 1 point. The presenter gets 1 point for each figure that anybody found."),
    ],
    ...(hasRunner() ? [bonus()] : []),
    ["crown", t("Win"), t("Everyone presents once. The highest total wins.")],
  ];
}

function againstTheClock(): Rule[] {
  return [
    [
      "plus",
      t("Win cards"),
      t("A right guess wins the card. Right or wrong, the next figure starts at once."),
    ],
    [
      "clock",
      t("Race the clock"),
      t("The presenter may skip a figure at no cost. When time is up the pose freezes for one last guess."),
    ],
  ];
}

function teamRules(): Rule[] {
  return [
    presenting(),
    [
      "people",
      t("Guess together"),
      t(
        "Only the presenter’s team guesses. Point and confer: the first card locked in is the team’s answer.",
      ),
    ],
    ...againstTheClock(),
    ["crown", t("Win"), t("The teams take turns. The one with the most cards wins.")],
  ];
}

function togetherRules(): Rule[] {
  return [
    presenting(),
    [
      "people",
      t("Guess together"),
      isCouple()
        ? t("You two are one team. While one poses, the other finds the card and locks it in.")
        : t("You are all one team. Point and confer: the first card locked in is your answer."),
    ],
    ...againstTheClock(),
    [
      "flag",
      t("Earn stars"),
      t("Everyone takes a turn to pose. Win enough cards for three stars, then beat your best."),
    ],
  ];
}

export const ClassicRules = () => <RuleList rules={classicRules()} />;
export const TeamsRules = () => <RuleList rules={teamRules()} />;
export const TogetherRules = () => <RuleList rules={togetherRules()} />;
