/** A big group plays at several tables. These show how far each has come, and switch between them. */
import type { TableSummary } from "../../net/protocol";
import { isHost } from "../../net/room";
import { Button } from "../../ui/Button";
import { isTableScreen } from "../../ui/device";
import { Icon } from "../../ui/Icon";
import { Token } from "../../ui/Token";
import { list, t } from "../../ui/text";
import { room } from "../room/current";
import { closeSheet } from "../room/sheets";
import { stayAtTable } from "./rotation";
import "./Tables.css";

export function tableName(index: number): string {
  return t("Table {number}", { number: index + 1 });
}

export function severalTables(): TableSummary[] {
  const tables = room.value.match?.tables ?? [];
  return tables.length > 1 ? tables : [];
}

export function Progress({ table: { progress, winners } }: { table: TableSummary }) {
  const done = winners.length > 0 ? 1 : progress.done / progress.total;
  return (
    <span class="tables-progress">
      <span style={{ width: `${done * 100}%` }} />
    </span>
  );
}

export function standing({ winners, seats, progress, goal }: TableSummary): string {
  if (winners.length === 0) return t("{done} of {total}", { ...progress });
  const names = winners.map((seat) => seats[seat]?.name ?? "");
  return goal ? t("Finished") : t("Won by {names}", { names: list(names, 2) });
}

export function TableList() {
  const { match, you } = room.value;
  const tables = severalTables();
  if (tables.length === 0) return null;
  const own = tables.find(({ seats }) => seats.some(({ player }) => player === you?.id));
  // A player who looked away from their own game would hold it up.
  const mayLook = isHost.value || !own || own.winners.length > 0;
  return (
    <ul class="tables" aria-label={t("Tables")}>
      {tables.map((table, index) => (
        <li key={index}>
          <Button
            aria-pressed={index === match?.table}
            disabled={!mayLook && table !== own}
            onClick={() => {
              stayAtTable(table === own ? null : index);
              closeSheet();
            }}
          >
            <span>{tableName(index)}</span>
            <span class="tables-tokens">
              {table.seats.slice(0, 6).map(({ player, badge }) => (
                <Token key={player} badge={badge} />
              ))}
            </span>
            <Progress table={table} />
            <small>{standing(table)} </small>
          </Button>
        </li>
      ))}
    </ul>
  );
}

/** In a phone's bar, so that everybody knows where to sit and the host knows which table is on show. */
export function TableTag() {
  const { match } = room.value;
  if (!match || severalTables().length === 0 || isTableScreen.value) return null;
  return (
    <p class="tables-tag">
      {t("Table")} <strong>{match.table + 1}</strong>
    </p>
  );
}

/** The list in one row, for a table screen. */
export function TableTabs() {
  const tables = severalTables();
  if (tables.length === 0) return null;
  return (
    <div class="tables-tabs">
      {t("Tables")}
      {tables.map((table, index) => (
        <Button
          key={index}
          aria-label={tableName(index)}
          aria-pressed={index === room.value.match?.table}
          onClick={() => stayAtTable(index)}
        >
          <span>
            {index + 1}
            {table.winners.length > 0 && <Icon name="check" />}
          </span>
          <Progress table={table} />
        </Button>
      ))}
    </div>
  );
}
