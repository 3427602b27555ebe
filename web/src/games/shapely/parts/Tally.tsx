import { t } from "../../../ui/text";
import { type AnyView, type GameProps, isTogether } from "../selectors";
import { RoundEnd, roundEndLine } from "../together/RoundEnd";
import { TallyRows } from "./TallyRows";

/** The end of a round, in either game. */
export function Tally({ game }: GameProps) {
  return isTogether(game) ? <RoundEnd game={game} /> : <TallyRows game={game} />;
}

export function tallyLine(game: AnyView): string {
  return isTogether(game) ? roundEndLine(game) : t("A point for every right pick");
}
