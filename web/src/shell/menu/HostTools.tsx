/** The host's part of the menu. */

import { act, seats } from "../../net/room";
import { Button } from "../../ui/Button";
import { Switch } from "../../ui/controls";
import { PlayerChip } from "../../ui/PlayerChip";
import { t } from "../../ui/text";
import { OrderSheet } from "../desk/OrderSheet";
import { EmptySeats } from "../room/Absent";
import { currentGame, isOwner, room, stage } from "../room/current";
import { screensOf } from "../room/gameScreens";
import { askFirst, closeSheet, openSheet } from "../room/sheets";
import { severalTables } from "../tables/Tables";

export function GameTools() {
  const paused = room.value.match?.paused;
  return (
    <>
      <div class="room-buttons">
        <Button
          kind="secondary"
          icon={paused ? "play" : "pause"}
          onClick={() => {
            closeSheet();
            void act({ type: paused ? "resume" : "pause" });
          }}
        >
          {paused ? t("Resume") : t("Pause")}
        </Button>
        <Button icon="close" onClick={askToEnd}>
          {t("End the game")}
        </Button>
      </div>
      <FinishButton />
      <EmptySeats />
      {stage.value === "game" && !paused && <Skips />}
    </>
  );
}

function FinishButton() {
  const { match } = room.value;
  const wait = !match?.finishing;
  const label = wait
    ? currentGame.value.hasPosing
      ? t("Finish after this turn")
      : t("Finish after this shape")
    : t("Finish now");
  const losesWork = match?.tables.some(({ part, winners }) => part === null && winners.length === 0);
  const ask = () =>
    askFirst({
      title: t("Finish early?"),
      text: `${losesWork ? t("Where nobody is guessing yet, the game ends at once and that work is lost.") : ""} ${t("What has been revealed counts. Everybody gets results and an album.")}`.trim(),
      verb: label,
      onConfirm: () => act({ type: "finish_early", wait }),
    });
  return (
    <Button icon="flag" onClick={ask}>
      {label}
    </Button>
  );
}

function askToEnd(): void {
  askFirst({
    title: t("End the game?"),
    text: t("Everybody goes back to the lobby, and the game’s points are lost."),
    verb: t("End the game"),
    onConfirm: () => act({ type: "end" }),
  });
}

function Skips() {
  const { game, match } = room.value;
  if (!game || !match || game.waiting_for.length === 0) return null;
  const skip = (seat: number | null) => {
    // With the last of them the game moves on, which the host wants to see.
    if (seat === null || seat === onStage || game.waiting_for.length === 1) closeSheet();
    void act({ type: "skip", step: game.step, table: match.table, seat });
  };
  // The game waits for the guessers, but they wait for a presenter who may have wandered off.
  const onStage = screensOf(currentGame.value)?.presenter?.(game) ?? null;
  const table = severalTables().length > 0 ? { number: match.table + 1 } : null;
  return (
    <section class="menu-section" data-step={`${match.table} ${game.step}`}>
      <h3>{table ? t("Table {number} is waiting for", table) : t("The game is waiting for")}</h3>
      <ul class="menu-waiting">
        {seats.value.map(
          (holder, seat) =>
            game.waiting_for.includes(seat) && (
              <li key={holder.player} class="menu-row">
                <PlayerChip player={holder} />
                <Button
                  kind="quiet"
                  icon="skip"
                  aria-label={t("Skip {name}", { name: holder.name })}
                  onClick={() => skip(seat)}
                >
                  {t("Skip")}
                </Button>
              </li>
            ),
        )}
      </ul>
      {onStage !== null && (
        <Button icon="skip" onClick={() => skip(onStage)}>
          {t("End the presenter’s turn")}
        </Button>
      )}
      {game.waiting_for.length > 1 && (
        <Button icon="skip" onClick={() => skip(null)}>
          {table ? t("Skip them all at table {number}", table) : t("Skip them all")}
        </Button>
      )}
    </section>
  );
}

export function RoomSwitches() {
  const { locked, stand_in } = room.value.settings;
  return (
    <section class="menu-section">
      <h3>{t("For the whole room")}</h3>
      <Switch
        label={t("Lock the room")}
        hint={t("Nobody new can join.")}
        value={locked}
        onChange={(on) => act({ type: "configure", locked: on })}
      />
      {isOwner.value && (
        <Switch
          label={t("Let a player stand in for me")}
          hint={t("If you are gone for 15 seconds, a player hosts until you are back.")}
          value={stand_in}
          onChange={(on) => act({ type: "configure", stand_in: on })}
        />
      )}
      <Button icon="shield" onClick={() => openSheet(<OrderSheet />)}>
        {t("Keep order")}
      </Button>
    </section>
  );
}
