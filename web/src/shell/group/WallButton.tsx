/** The way to the room's wall. It lies over the room, and closes by itself when a game starts. */
import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { loadAlbum } from "../../album/load";
import { Button } from "../../ui/Button";
import { t } from "../../ui/text";
import { lazy } from "../lazy";
import { isOwner, room } from "../room/current";
import { closeSheet } from "../room/sheets";

const WallDialog = lazy(async () => (await loadAlbum()).WallDialog, { part: true });

const opened = signal<"wall" | "keeping" | null>(null);

function close(): void {
  opened.value = null;
}

function open(part: "wall" | "keeping"): void {
  closeSheet();
  opened.value = part;
}

export function WallButton() {
  const { you, lobby } = room.value;
  if (!you || !lobby) return null;
  return (
    <Button icon="crown" onClick={() => open("wall")}>
      {t("Standings and albums")}
    </Button>
  );
}

export function KeepButton() {
  const { group, lobby } = room.value;
  if (group !== null || !isOwner.value || !lobby) return null;
  return (
    <Button icon="pin" onClick={() => open("keeping")}>
      {t("Keep this room for next time")}
    </Button>
  );
}

export function OpenWall() {
  const isBetweenGames = room.value.lobby !== null;
  useLayoutEffect(() => close, [isBetweenGames]);
  if (!isBetweenGames || !opened.value) return null;
  return <WallDialog startsKeeping={opened.value === "keeping"} onClose={close} />;
}
