/** Every table's winner, for a table screen once all have finished. */
import type { TableSummary } from "../../net/protocol";
import { Fitted } from "../../ui/Fitted";
import { Icon } from "../../ui/Icon";
import { PlayerChip } from "../../ui/PlayerChip";
import { t, tn } from "../../ui/text";
import { tableName } from "./Tables";
import "./Winners.css";

export function TableWinners({ tables }: { tables: readonly TableSummary[] }) {
  return (
    <Fitted largestRem={1.9}>
      <ul class="table-winners" aria-label={t("Tables")}>
        {tables.map(({ seats, winners, goal, score }, index) => (
          <li key={index} class="paper" style={{ "--place": index }}>
            <p>
              <strong>{tableName(index)}</strong>
              {score !== null && score > 0 && (
                <span>
                  <Icon name={goal ? "people" : "crown"} /> {tn(score, "{count} point", "{count} points")}
                </span>
              )}
            </p>
            {score === 0 && <span class="soft">{t("Nobody scored")}</span>}
            {seats.map(
              (holder, seat) =>
                score !== 0 && winners.includes(seat) && <PlayerChip key={holder.player} player={holder} />,
            )}
          </li>
        ))}
      </ul>
    </Fitted>
  );
}
