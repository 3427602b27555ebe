import { type Rule, RuleList } from "../../ui/RuleList";
import { t } from "../../ui/text";
import { isLight } from "./selectors";

export function Rules() {
  const light = isLight();
  const steps: (Rule | false)[] = [
    building(),
    !light && [
      "clock",
      t("Grab a bonus"),
      t(
        "When you are done, take any free space: points, or an extra word or piece for later rounds. Shapes are guessed in the order of the spaces.",
      ),
    ],
    [
      "eye",
      t("Guess"),
      t(
        "Match each shape to its word. Two of the words were built by nobody. You can change your pick until the last one is in.",
      ),
    ],
    [
      "plus",
      t("Score points"),
      t("A right pick gives a point to the maker at once, and one to the guesser at the end of the round."),
    ],
    [
      "crown",
      t("Win"),
      t(
        "Between rounds everybody gives up a piece. After the last round the highest score wins. In a tie, whoever’s shape was guessed earlier in that round wins.",
      ),
    ],
  ];
  return <RuleList rules={steps.filter((step) => step !== false)} />;
}

export function TogetherRules() {
  const steps: Rule[] = [
    building(),
    [
      "eye",
      t("Guess"),
      t("Find the word for each shape among eight. Whoever built it must not give anything away."),
    ],
    ["people", t("Score together"), t("You are one team, and every right pick is a point for it.")],
    [
      "minus",
      t("Make do with less"),
      t("You start with five pieces each, and give one up after every round."),
    ],
    [
      "flag",
      t("Reach for the stars"),
      t("Enough points earn one, two or three stars. Then try to beat your best."),
    ],
  ];
  return <RuleList rules={steps} />;
}

export function CrowdRules() {
  const steps: Rule[] = [
    building(),
    [
      "eye",
      t("Guess"),
      t(
        "The shapes come up in heats of six or fewer. Match each to one of its heat’s words. Two of the words were built by nobody.",
      ),
    ],
    [
      "clock",
      t("Keep up"),
      t("Once three quarters have picked, the rest have ten seconds, unless you play without timers."),
    ],
    ["plus", t("Score points"), t("A right pick scores for guesser and maker!")],
    [
      "crown",
      t("Win"),
      t(
        "Each round you get five new pieces. After the last round the highest score wins, and a tie is shared.",
      ),
    ],
  ];
  return <RuleList rules={steps} />;
}

function building(): Rule {
  return [
    "pencil",
    t("Build"),
    t(
      "Make your secret word from your pieces. Move and turn them, but never overlap them. You need not use them all.",
    ),
  ];
}
