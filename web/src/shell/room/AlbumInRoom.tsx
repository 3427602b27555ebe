/** Opens a room's last album. It lies over the room, so nobody leaves their seat for it. */

import { signal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { AlbumPart } from "../../album";
import { loadAlbum } from "../../album/load";
import { keepAlbumToken } from "../../album/tokens";
import { isHost, isInCrowd } from "../../net/room";
import { tokenFor } from "../../net/tokens";
import { Button } from "../../ui/Button";
import { t } from "../../ui/text";
import { rememberAlbum } from "../history/remembered";
import { lazy } from "../lazy";
import { address } from "./addresses";
import { currentGame, isOwner, room } from "./current";

const AlbumDialog = lazy(async () => (await loadAlbum()).AlbumDialog);
const Slideshow = lazy(async () => (await loadAlbum()).Slideshow);

/** How long the podium has the TV before the pictures take over. */
const PODIUM_MS = 15_000;

const opened = signal<AlbumPart | null>(null);

function open(part: AlbumPart): void {
  opened.value = part;
}

function close(): void {
  opened.value = null;
}

function linkTo(id: string): string {
  return `${address.value}albums/${id}`;
}

/** Not for a crowd, which would ask for the album all at once. */
export function AlbumButton({ label }: { label: string }) {
  if (!room.value.lobby?.album || isInCrowd.value) return null;
  return (
    <Button kind="secondary" icon="picture" onClick={() => open("pictures")}>
      {label}
    </Button>
  );
}

/** For the host, beside the results of a game with words. */
export function ReportButton() {
  const { lobby, match } = room.value;
  if (!lobby?.album || !match || !isHost.value || !currentGame.value.takesOwnWords) return null;
  return (
    <Button kind="secondary" icon="flag" onClick={() => open("report")}>
      {t("See the report")}
    </Button>
  );
}

/** It closes by itself when the next game starts. */
export function OpenAlbum() {
  const { code, lobby, match, you } = room.value;
  const id = lobby?.album;
  const wasThere = match !== null && you !== null;
  const keeps = isHost.value || isOwner.value;

  useLayoutEffect(() => {
    if (id && !isInCrowd.peek()) void AlbumDialog.prefetch();
    return close;
  }, [id]);
  useLayoutEffect(() => {
    const token = keeps && tokenFor(code);
    if (id && token) keepAlbumToken(id, token);
  }, [id, keeps, code]);
  useLayoutEffect(() => {
    if (id && wasThere) rememberAlbum(id);
  }, [id, wasThere]);

  const part = opened.value;
  return id && part ? (
    <AlbumDialog id={id} link={linkTo(id)} part={part} onTurn={open} onClose={close} />
  ) : null;
}

/** The TV's results take turns with the slideshow. Null while it is the podium's turn. */
export function useSlideshow(frame: { status: string; footer: ComponentChildren }): VNode | null {
  const id = room.value.lobby?.album;
  const [showing, setShowing] = useState(false);

  useEffect(() => {
    if (!id || showing) return;
    void Slideshow.prefetch();
    const isWorthShowing = loadAlbum().then(
      ({ mayHaveSlides }) => mayHaveSlides(id),
      () => true,
    );
    const timer = setTimeout(() => isWorthShowing.then(setShowing), PODIUM_MS);
    return () => clearTimeout(timer);
  }, [id, showing]);

  if (!id || !showing) return null;
  return <Slideshow id={id} link={linkTo(id)} onEnd={() => setShowing(false)} {...frame} />;
}
