/** The host says who sits together, or leaves it to chance. */
import { useState } from "preact/hooks";
import type { Lobby } from "../../net/protocol";
import { act } from "../../net/room";
import { Button } from "../../ui/Button";
import { Choice, Stepper } from "../../ui/controls";
import { PlayerChip } from "../../ui/PlayerChip";
import { Sheet } from "../../ui/Sheet";
import { t } from "../../ui/text";
import { toast } from "../../ui/toast";
import { playerById, playersById, room } from "../room/current";
import { closeSheet, DoneButton } from "../room/sheets";
import { dealt, moved, type Plan, swapped } from "./plan";
import { tableName } from "./Tables";
import "./Arrange.css";

const deviceOf = (player: string) => playerById(player)?.shares ?? player;
const arrange = (tables: Plan) => act({ type: "arrange_tables", tables: tables.map((table) => [...table]) });

export function ArrangeSheet() {
  const { lobby } = room.value;
  if (!lobby) return null;
  return (
    <Sheet title={t("Tables")} onClose={closeSheet} actions={<DoneButton />}>
      <Choice
        label={t("Who sits together?")}
        hint={
          lobby.arranged
            ? t("Tap two names to swap them. Whoever joins later gets the smallest table.")
            : t("Everybody is dealt to a table when the game starts.")
        }
        value={lobby.arranged}
        options={[
          { value: false, label: t("Shuffled") },
          { value: true, label: t("Arranged by me") },
        ]}
        onChange={(arranged) => arrange(arranged ? lobby.tables : [])}
      />
      {lobby.arranged && lobby.tables.length > 0 && <Tables lobby={lobby} />}
    </Sheet>
  );
}

function Tables({ lobby: { tables, min_seats, max_seats } }: { lobby: Lobby }) {
  const [picked, setPicked] = useState<string | null>(null);
  const [lastMoved, setLastMoved] = useState<string | null>(null);
  const everybody = tables.flat();
  const fits = (plan: Plan) => plan.every(({ length }) => length >= min_seats && length <= max_seats);

  function change(plan: Plan): void {
    setLastMoved(picked);
    setPicked(null);
    if (fits(plan)) void arrange(plan);
    else toast(t("A table seats {least} to {most} players.", { least: min_seats, most: max_seats }));
  }

  function tap(player: string, table: readonly string[]): void {
    if (picked && everybody.includes(picked) && !table.includes(picked))
      change(swapped(tables, picked, player, deviceOf));
    else setPicked(picked === player ? null : player);
  }

  return (
    <>
      <Stepper
        label={t("Number of tables")}
        value={tables.length}
        min={Math.max(2, Math.ceil(everybody.length / max_seats))}
        max={Math.floor(everybody.length / min_seats)}
        onChange={(count) => change(dealt(everybody, count, deviceOf))}
      />
      <Button icon="turnRight" onClick={() => change(dealt(everybody, tables.length, deviceOf))}>
        {t("Shuffle")}
      </Button>
      {tables.map((table, index) => {
        const withPicked = picked && !table.includes(picked) && moved(tables, picked, index, deviceOf);
        return (
          <section key={index} class="arrange-table" aria-label={tableName(index)}>
            <h3>{tableName(index)}</h3>
            <Button
              kind="quiet"
              icon="plus"
              disabled={!withPicked || !fits(withPicked)}
              onClick={() => withPicked && change(withPicked)}
            >
              {t("Move here")}
            </Button>
            <ul>
              {playersById(table).map((player) => (
                <li key={player.id}>
                  <Button
                    aria-pressed={player.id === picked}
                    data-first-stop={player.id === lastMoved || undefined}
                    onClick={() => tap(player.id, table)}
                  >
                    <PlayerChip player={player} dimmed={!player.connected} />
                  </Button>
                </li>
              ))}
            </ul>
          </section>
        );
      })}
    </>
  );
}
