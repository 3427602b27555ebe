/** Who everybody is waiting for. It keeps its height when that is nobody, so nothing shifts. */
import { useContext } from "preact/hooks";
import { classes } from "./classes";
import { Icon } from "./Icon";
import { type Person, shortName } from "./PlayerChip";
import { ShellParts } from "./shellParts";
import { Token } from "./Token";
import { list, t, tn } from "./text";
import "./WaitingFor.css";

const MOST_TOKENS = 5;
const MOST_NAMES = 3;

/** If some of them are offline it names only those, since waiting will not help there. */
export function WaitingFor({ players }: { players: readonly Person[] }) {
  const { goOnButton } = useContext(ShellParts);
  const offline = players.filter((player) => player.offline);
  const named = offline.length > 0 ? offline : players;
  const names = list(
    named.map(({ name }) => (players.length > 1 || offline.length > 0 ? shortName(name) : name)),
    offline.length > 0 ? 2 : MOST_NAMES,
  );
  return (
    <>
      <p class={classes("waiting-for", offline.length > 0 && "waiting-for-offline")}>
        {offline.length > 0 ? (
          <Icon name="offline" />
        ) : (
          <span class="waiting-for-tokens">
            {players.slice(0, MOST_TOKENS).map(({ badge }) => (
              <Token key={badge} badge={badge} />
            ))}
          </span>
        )}
        <span class="waiting-for-names">
          {offline.length > 0
            ? tn(offline.length, "{names} is offline", "{names} are offline", { names })
            : players.length > 0 && t("Waiting for {names}", { names })}
        </span>
      </p>
      {offline.length > 0 && goOnButton}
    </>
  );
}
