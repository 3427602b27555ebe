/** Opens a room's last album. It lies over the room, so nobody leaves their seat for it. */

import { signal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { loadAlbum } from "../../album/load";
import { keepAlbumToken } from "../../album/tokens";
import { isHost } from "../../net/room";
import { tokenFor } from "../../net/tokens";
import { Button } from "../../ui/Button";
import { lazy } from "../lazy";
import { address } from "./addresses";
import { isOwner, room } from "./current";

const AlbumDialog = lazy(async () => (await loadAlbum()).AlbumDialog);
const Slideshow = lazy(async () => (await loadAlbum()).Slideshow);

/** How long the podium has the TV before the pictures take over. */
const PODIUM_MS = 15_000;

const isOpen = signal(false);

function close(): void {
  isOpen.value = false;
}

function linkTo(id: string): string {
  return `${address.value}albums/${id}`;
}

export function AlbumButton({ label }: { label: string }) {
  if (!room.value.lobby?.album) return null;
  const open = () => {
    isOpen.value = true;
  };
  return (
    <Button kind="secondary" icon="picture" onClick={open}>
      {label}
    </Button>
  );
}

/** It closes by itself when the next game starts. */
export function OpenAlbum() {
  const { code, lobby } = room.value;
  const id = lobby?.album;
  const keeps = isHost.value || isOwner.value;

  useEffect(() => {
    if (id) void AlbumDialog.prefetch();
    return close;
  }, [id]);
  useEffect(() => {
    const token = keeps && tokenFor(code);
    if (id && token) keepAlbumToken(id, token);
  }, [id, keeps, code]);

  return id && isOpen.value ? <AlbumDialog id={id} link={linkTo(id)} onClose={close} /> : null;
}

/** The TV's results take turns with the slideshow. Null while it is the podium's turn. */
export function useSlideshow(frame: { status: string; footer: ComponentChildren }): VNode | null {
  const id = room.value.lobby?.album;
  const [showing, setShowing] = useState(false);

  useEffect(() => {
    if (!id || showing) return;
    void Slideshow.prefetch();
    const timer = setTimeout(() => setShowing(true), PODIUM_MS);
    return () => clearTimeout(timer);
  }, [id, showing]);

  if (!id || !showing) return null;
  return <Slideshow id={id} link={linkTo(id)} onEnd={() => setShowing(false)} {...frame} />;
}
