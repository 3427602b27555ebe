import { type Rule, RuleList } from "../../ui/RuleList";
import { t } from "../../ui/text";
import { isLight } from "./selectors";

export function Rules() {
  const light = isLight();
  const steps: (Rule | false)[] = [
    [
      "pencil",
      t("Build"),
      t(
        "Make your secret word from your pieces. Move and turn them, but never overlap them. You need not use them all.",
      ),
    ],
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
        "Between rounds everybody gives up a piece. After three rounds the highest score wins. In a tie, whoever’s shape was guessed earlier in the last round wins.",
      ),
    ],
  ];
  return <RuleList rules={steps.filter((step) => step !== false)} />;
}
