/** The foot of the host's lobby. Its main button is the one that seats everybody. */
import type { Lobby } from "../../net/protocol";
import type { Game } from "../../sdk/game";
import { Button } from "../../ui/Button";
import { mediaQuery } from "../../ui/device";
import { Token } from "../../ui/Token";
import { t, tn } from "../../ui/text";
import { DeskAlert } from "../desk/DeskAlert";
import { chosenGame, room } from "../room/current";
import { openSheet } from "../room/sheets";
import { ArrangeSheet } from "../tables/Arrange";
import { OptionsSheet } from "./Options";
import {
  chooseAndStart,
  expected,
  isBigTable,
  obstacle,
  otherSeating,
  seatsAtTables,
  splits,
  startGame,
  tablesFor,
  toBeSeated,
} from "./start";

const LATEST_ARRIVALS = 6;

/** On a short phone, a further row of buttons would hide the first players. */
export const roomyFoot = mediaQuery("(min-height: 44em), (min-width: 40em) and (min-aspect-ratio: 1)");

export function StartButtons({ lobby }: { lobby: Lobby }) {
  const split = seatsAtTables(lobby);
  const seated = toBeSeated(lobby);
  const sittingOut = room.value.players.filter(
    ({ id, connected }) => connected && !seated.includes(id),
  ).length;
  const ready = splits(lobby) ? expected.value : seated.length;
  const outlook =
    sittingOut > 0
      ? tn(
          sittingOut,
          "{count} guest has no seat and guesses along.",
          "{count} guests have no seat and guess along.",
        )
      : tn(ready, "{count} player is ready.", "{count} players are ready.");
  const latest = room.value.players.filter(({ id }) => seated.includes(id)).slice(-LATEST_ARRIVALS);
  return (
    <>
      <p role="status">
        <span class="lobby-arrivals">
          {latest.map(({ id, badge }) => (
            <Token key={id} badge={badge} />
          ))}
        </span>
        <span class="lobby-outlook">{obstacle(lobby) ?? outlook}</span>
      </p>
      <DeskAlert />
      <div class="lobby-start">
        <Button icon="sliders" onClick={() => openSheet(<OptionsSheet />)}>
          {t("Options")}
        </Button>
        <Button
          kind="primary"
          disabled={(split ? lobby.split_blocker : lobby.blocker) !== null}
          onClick={() => startGame(lobby, { split: splits(lobby) })}
        >
          {startLabel(chosenGame.value, split ? lobby.split.length : 1)}
        </Button>
      </div>
      {roomyFoot.value && <OtherSeatingButton />}
    </>
  );
}

export function OtherSeatingButton() {
  const other = otherSeating();
  if (!other) return null;
  return (
    <Button kind="quiet" icon="people" onClick={() => chooseAndStart(other)}>
      {startLabel(other, tablesFor(other))}
    </Button>
  );
}

function startLabel(game: Game, tables: number): string {
  if (tables > 1) return t("Seat everybody at {count} tables", { count: tables });
  return isBigTable(game) ? t("Start at one big table") : t("Start {game}", { game: game.title() });
}

export function ArrangeButton() {
  return (
    <Button kind="quiet" icon="people" onClick={() => openSheet(<ArrangeSheet />)}>
      {t("Arrange the tables")}
    </Button>
  );
}

/** For a crowd that would rather watch one game. */
export function OneTableButton({ lobby }: { lobby: Lobby }) {
  return (
    <Button kind="quiet" icon="play" disabled={lobby.blocker !== null} onClick={() => startGame(lobby)}>
      {t("Start with one table of {count}", { count: lobby.lineup.length })}
    </Button>
  );
}
