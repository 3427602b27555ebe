import { holder } from "../../../net/room";
import { Token } from "../../../ui/Token";
import { tn } from "../../../ui/text";
import "./Votes.css";

const MOST_TOKENS = 4;

/** On a word's card, in place of up to 29 tokens: how many picked it, as a number and as a bar. A few are shown. */
export function Votes({ pickers, of, isAnswer }: { pickers: number[]; of: number; isAnswer: boolean }) {
  const count = pickers.length;
  if (count === 0) return null;
  return (
    <>
      <span class="crowd-votes-bar" style={{ "--share": count / of }} />
      <span class="crowd-votes">
        {count <= MOST_TOKENS &&
          pickers.map((seat) => <Token key={seat} badge={holder(seat).badge} label={holder(seat).name} />)}
        <b
          role="img"
          aria-label={tn(count, "{count} pick", "{count} picks")}
          data-source={isAnswer ? "answer" : undefined}
        >
          {count}
        </b>
      </span>
    </>
  );
}
