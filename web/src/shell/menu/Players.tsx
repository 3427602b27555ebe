/** Everybody in the room, in seat order, which the host can change. */
import type { Player } from "../../net/protocol";
import { act, isHost } from "../../net/room";
import { Button, IconButton } from "../../ui/Button";
import { PlayerChip } from "../../ui/PlayerChip";
import { Sheet } from "../../ui/Sheet";
import { t } from "../../ui/text";
import { RemovedList } from "../desk/Removed";
import { room } from "../room/current";
import { closeSheet, openSheet } from "../room/sheets";
import { AddCompanionButton } from "../sharing/Companions";
import { askToPassHost, mayEdit, PlayerSheet, PlayTooSheet } from "./PlayerSheet";

export function PlayersSheet() {
  const { players, you } = room.value;
  return (
    <Sheet title={t("Players")} onClose={closeSheet}>
      <p class="soft">
        {players.length > 0 ? t("The next game seats people in this order.") : t("Nobody has joined yet.")}
      </p>
      <ol>
        {players.map((player, place) => (
          <Row key={player.id} player={player} place={place} />
        ))}
      </ol>
      {isHost.value && <Others />}
      {isHost.value && <RemovedList />}
      {you && <AddCompanionButton />}
      {you?.role === "host_only" && (
        <Button kind="secondary" onClick={() => openSheet(<PlayTooSheet />)}>
          {t("Play too")}
        </Button>
      )}
    </Sheet>
  );
}

function Row({ player, place }: { player: Player; place: number }) {
  const { players, host } = room.value;
  const { id, name } = player;

  function moveBy(places: number) {
    const order = players.map((other) => other.id).filter((other) => other !== id);
    order.splice(place + places, 0, id);
    void act({ type: "reorder", players: order });
  }

  return (
    <li class="menu-row">
      <PlayerChip player={player} dimmed={!player.connected}>
        <small>{player.connected ? id === host && t("host") : t("offline")}</small>
      </PlayerChip>
      {isHost.value && (
        <>
          <IconButton
            kind="quiet"
            icon="up"
            label={t("Move {name} up", { name })}
            disabled={place === 0}
            onClick={() => moveBy(-1)}
          />
          <IconButton
            kind="quiet"
            icon="down"
            label={t("Move {name} down", { name })}
            disabled={place === players.length - 1}
            onClick={() => moveBy(1)}
          />
        </>
      )}
      {mayEdit(id) && <ManageButton player={player} />}
    </li>
  );
}

/** Those who do not play now, but can be given a seat or the host's role. */
function Others() {
  const { leavers, former_hosts, host } = room.value;
  const formerHosts = former_hosts.filter((id) => id !== host);
  if (leavers.length + formerHosts.length === 0) return null;
  return (
    <ul>
      {leavers.map((player) => (
        <li key={player.id} class="menu-row">
          <PlayerChip player={player} dimmed>
            <small>{t("has left")}</small>
          </PlayerChip>
          <ManageButton player={player} />
        </li>
      ))}
      {formerHosts.map((id) => (
        <li key={id} class="menu-row">
          <span>{t("The earlier host, who does not play")}</span>
          <Button
            kind="quiet"
            icon="crown"
            onClick={() => askToPassHost(id, t("Give the host’s role back?"))}
          >
            {t("Make host")}
          </Button>
        </li>
      ))}
    </ul>
  );
}

function ManageButton({ player: { id, name } }: { player: Player }) {
  return (
    <IconButton
      kind="quiet"
      icon="sliders"
      label={t("Manage {name}", { name })}
      onClick={() => openSheet(<PlayerSheet id={id} />)}
    />
  );
}
