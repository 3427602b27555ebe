import { t } from "../../ui/text";
import { isLight } from "./reading";
import "./Rules.css";

export function Rules() {
  const light = isLight();
  const steps = [
    [
      t("Build"),
      t(
        "Make your secret word from your pieces. Move and turn them, but never overlap them. You need not use them all.",
      ),
    ],
    !light && [
      t("Grab a bonus"),
      t(
        "When you are done, take any free space: points, or an extra word or piece for later rounds. Shapes are guessed in the order of the spaces.",
      ),
    ],
    [
      t("Guess"),
      t(
        "Match each shape to its word. Two of the words were built by nobody. You can change your pick until the last one is in.",
      ),
    ],
    [
      t("Score points"),
      t("A right pick gives a point to the maker at once, and one to the guesser at the end of the round."),
    ],
    [
      t("Win"),
      t(
        "Between rounds everybody gives up a piece. After three rounds the highest score wins. In a tie, whoever’s shape was guessed earlier in the last round wins.",
      ),
    ],
  ].filter((step) => step !== false);
  return (
    <ol class="shapely-rules">
      {steps.map(([title, text]) => (
        <li key={title}>
          <h3>{title}</h3>
          <p>{text}</p>
        </li>
      ))}
    </ol>
  );
}
