import { t } from "../../../ui/text";
import { ScoreBoard } from "../crowd/Boards";
import { type AnyView, type GameProps, isCrowd, isTogether } from "../selectors";
import { RoundEnd, roundEndLine } from "../together/RoundEnd";
import { TallyRows } from "./TallyRows";

/** The end of a round, in every game. */
export function Tally({ game }: GameProps) {
  if (isCrowd(game)) return <ScoreBoard game={game} />;
  return isTogether(game) ? <RoundEnd game={game} /> : <TallyRows game={game} />;
}

export function tallyLine(game: AnyView): string {
  if (isCrowd(game)) return t("The scores after round {round}", { round: game.round });
  return isTogether(game) ? roundEndLine(game) : t("A point for every right pick");
}
