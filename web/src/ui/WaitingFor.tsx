/** Who everybody is waiting for. It keeps its height when that is nobody, so nothing shifts. */
import { type Person, shortName } from "./PlayerChip";
import { Token } from "./Token";
import { list, t } from "./text";
import "./WaitingFor.css";

const MOST_TOKENS = 5;
const MOST_NAMES = 3;

export function WaitingFor({ players }: { players: readonly Person[] }) {
  const names = players.map(({ name }) => (players.length > 1 ? shortName(name) : name));
  return (
    <p class="waiting-for">
      <span class="waiting-for-tokens">
        {players.slice(0, MOST_TOKENS).map(({ badge }) => (
          <Token key={badge} badge={badge} />
        ))}
      </span>
      <span class="waiting-for-names">
        {names.length > 0 && t("Waiting for {names}", { names: list(names, MOST_NAMES) })}
      </span>
    </p>
  );
}
