/** Inviting people far away: the lobby's button, and the panel that opens and closes the tunnel. */
import { signal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import type { SharingView } from "../../net/protocol";
import { view } from "../../net/room";
import { Button } from "../../ui/Button";
import { copyLink } from "../../ui/clipboard";
import { Sheet } from "../../ui/Sheet";
import { t } from "../../ui/text";
import { hidesCode } from "../desk/rules";
import { spoken } from "../room/addresses";
import { askFirst, closeSheet, openSheet } from "../room/sheets";
import { sharing, startSharing, stopSharing, useSharing } from "./sharing";
import "./FarAway.css";

const TERMS = "cloudflare.com/website-terms";

const seenLink = signal<string | null>(null);

export function StatusButton() {
  useSharing();
  return (
    <Button icon="globe" class="far-away-button" onClick={() => openSheet(<FarAwaySheet />)}>
      {headline(sharing.value, seenLink.value)}
    </Button>
  );
}

/** A change is news until the host has `seen` the new link. */
function headline(state: SharingView | null, seen?: string | null): string {
  switch (state?.stage) {
    case "fetching":
      return t("Downloading cloudflared…");
    case "starting":
      return t("Opening the link…");
    case "reconnecting":
      return t("Reconnecting to Cloudflare…");
    case "ready":
      return state.changed && state.url !== seen ? t("The link has changed") : t("People far away can join");
    case "failed":
      return t("The link did not open");
    default:
      return t("Invite people far away");
  }
}

function FarAwaySheet() {
  return (
    <Sheet title={t("Invite people far away")} onClose={closeSheet}>
      <FarAwayPanel />
    </Sheet>
  );
}

export function FarAwayPanel() {
  useSharing();
  const state = sharing.value;
  const panel = useRef<HTMLDivElement>(null);
  useEffect(() => {
    seenLink.value = state?.url ?? null;
  }, [state?.url]);
  // Each stage has other buttons, and the keyboard's focus would go with the old ones.
  useEffect(() => {
    if (panel.current?.closest("dialog") && document.activeElement === document.body)
      panel.current.querySelector("button")?.focus();
  }, [state?.stage]);

  if (!state) return <p>{t("Loading…")}</p>;
  return (
    <div class="far-away" ref={panel}>
      <div class="far-away-news" role="status" data-stage={state.stage}>
        {state.stage === "off" ? <Explanation /> : <strong>{headline(state)}</strong>}
        {state.failure && <p>{state.failure}</p>}
        {state.changed && <p>{t("The old one no longer works. Send this one to everybody far away.")}</p>}
      </div>
      {state.url ? <Ready address={state.url} /> : <NotReady state={state} />}
    </div>
  );
}

function Explanation() {
  return (
    <>
      <p>
        {t(
          "This opens a public link to this computer through Cloudflare, a company whose free service carries the game to those guests and can see it.",
        )}
      </p>
      <p>{t("It is a secure link, so cameras work with it, on phones in this room too.")}</p>
    </>
  );
}

function Ready({ address }: { address: string }) {
  const link = view.value ? `${address}rooms/${view.value.code}` : address;
  const shown = view.value && hidesCode.value ? `${address}rooms/•••••` : link;
  return (
    <>
      <p class="far-away-link paper">{spoken(shown)}</p>
      <p class="soft">{t("It may take a minute to work everywhere, and lasts until Shapeparty is quit.")}</p>
      <Button kind="primary" icon="copy" onClick={() => copyLink(link)}>
        {t("Copy link")}
      </Button>
      <Button onClick={askToStop}>{t("Close the link")}</Button>
    </>
  );
}

function NotReady({ state: { stage, installed, progress } }: { state: SharingView }) {
  const cancel = <Button onClick={stopSharing}>{t("Cancel")}</Button>;
  if (stage === "fetching" || stage === "starting")
    return (
      <>
        {stage === "fetching" && <progress value={progress} aria-label={t("Downloading cloudflared…")} />}
        {cancel}
      </>
    );
  const verb = stage === "failed" ? t("Try again") : t("Open the link");
  return (
    <>
      {!installed && (
        <p>
          {t("It needs Cloudflare’s program cloudflared, which Shapeparty downloads from GitHub and checks.")}
        </p>
      )}
      <Button kind="primary" icon={installed ? "globe" : "download"} onClick={() => startSharing(!installed)}>
        {installed ? verb : t("Download and open")}
      </Button>
      {stage === "failed" ? (
        cancel
      ) : (
        <p class="soft">{t("Cloudflare’s terms apply: {address}", { address: TERMS })}</p>
      )}
    </>
  );
}

function askToStop(): void {
  askFirst({
    title: t("Close the link?"),
    text: t("Everybody who came by it is cut off. A new link will have another address."),
    verb: t("Close the link"),
    onConfirm: stopSharing,
  });
}
