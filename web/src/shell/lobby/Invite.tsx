/** Every way into the room: the QR code, the code, the link and the TV's address. */
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { appUrl } from "../../net/http";
import { isHost } from "../../net/room";
import { Button, LinkButton } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { copyLink } from "../../ui/clipboard";
import { Choice } from "../../ui/controls";
import { Icon } from "../../ui/Icon";
import { Sheet } from "../../ui/Sheet";
import { t } from "../../ui/text";
import { AudienceButton, AudienceSheet } from "../audience/AudienceSheet";
import { FarAwayButton } from "../computer/FarAwayButton";
import { hidesCode, isAudienceOnly } from "../desk/rules";
import {
  address,
  addresses,
  addressForTv,
  chosenAddress,
  inviteLink,
  isAddressLong,
  spoken,
} from "../room/addresses";
import { room } from "../room/current";
import { closeSheet, openSheet } from "../room/sheets";
import { QrCode } from "./QrCode";
import "./Invite.css";

export function Ticket({ children }: { children?: ComponentChildren }) {
  const { code, settings } = room.value;
  if (hidesCode.value) return <CoveredTicket>{children}</CoveredTicket>;
  return (
    <div class="ticket paper">
      <QrCode link={inviteLink.value} />
      <div class="ticket-words">
        <p>{t("Scan, or go to")}</p>
        <p class={classes("ticket-address", isAddressLong.value && "ticket-address-long")}>
          {spoken(address.value)}
        </p>
        <p class="ticket-code">
          <span class="visually-hidden">{t("Room code")} </span>
          <strong>{code}</strong>
        </p>
        {settings.locked && (
          <p>
            <Icon name="lock" /> {t("Locked")}
          </p>
        )}
        {children}
      </div>
    </div>
  );
}

function CoveredTicket({ children }: { children?: ComponentChildren }) {
  return (
    <div class="ticket ticket-covered paper">
      <Icon name="hide" />
      <div class="ticket-words">
        <p class="ticket-address">{t("The code is hidden")}</p>
        <p>{isHost.value ? t("Send the link to those who may play.") : t("Ask the host for the link.")}</p>
        {children}
      </div>
    </div>
  );
}

/** The lobby has the audience's button only where there is one, or one is expected. */
export function Invite({ inFull = false }: { inFull?: boolean }) {
  const { settings, watchers } = room.value;
  return (
    <div class="invite">
      <Ticket>
        <div class="ticket-buttons">
          <Button icon="copy" onClick={() => copyLink(inviteLink.value)}>
            {t("Copy link")}
          </Button>
          <Button icon="tv" onClick={() => openSheet(<TvSheet />)}>
            {t("Add a TV")}
          </Button>
        </div>
      </Ticket>
      <FarAwayButton />
      {(inFull || settings.kind === "stream" || watchers > 0) && <AudienceButton />}
    </div>
  );
}

export function TroubleButton() {
  return (
    <Button kind="quiet" class="invite-trouble" onClick={() => openSheet(<TroubleSheet />)}>
      {t("Phones can’t connect?")}
    </Button>
  );
}

export function InviteSheet() {
  if (isAudienceOnly.value) return <AudienceSheet />;
  return (
    <Sheet title={t("Invite")} onClose={closeSheet}>
      <Invite inFull />
      <TroubleButton />
    </Sheet>
  );
}

function TvSheet() {
  const { code } = room.value;
  const [isCovered, setCovered] = useState(hidesCode.value);
  return (
    <Sheet title={t("Add a TV")} onClose={closeSheet}>
      <p>{t("A big screen shows the table to everybody. Every game also works without one.")}</p>
      {room.value.settings.locked && <p>{t("Unlock the room first, or the other device cannot join.")}</p>}
      <div class="invite-tv paper">
        <p>{t("In the TV’s browser, go to")}</p>
        <strong>{spoken(`${addressForTv.value}tv`)}</strong>
        <p>{t("and type the code")}</p>
        <strong>{isCovered ? "•••••" : code}</strong>
      </div>
      {isCovered && (
        <Button icon="eye" onClick={() => setCovered(false)}>
          {t("Show the room’s code")}
        </Button>
      )}
      <LinkButton icon="tv" href={appUrl(`tv/${code}`)} newTab>
        {t("Open the table screen in a new tab")}
      </LinkButton>
    </Sheet>
  );
}

function TroubleSheet() {
  return (
    <Sheet title={t("Phones can’t connect?")} onClose={closeSheet}>
      <ul class="invite-causes">
        <li>
          {t(
            "Every phone must be on the same Wi-Fi as the computer that runs Shapeparty, not on mobile data.",
          )}
        </li>
        <li>
          {t(
            "Guest, school and hotel Wi-Fi often keeps devices apart. A phone’s hotspot does not: put everybody on one.",
          )}
        </li>
        <li>{t("Switch off any VPN, on the computer and on the phones.")}</li>
        <li>
          {t(
            "If the computer’s firewall asks, let Shapeparty or Python accept connections on private networks.",
          )}
        </li>
        <li>
          {t(
            "Friends who are somewhere else need “Invite people far away”, on the computer that runs Shapeparty. It also gets round all of the above.",
          )}
        </li>
      </ul>
      {addresses.value.length > 1 && (
        <>
          <Choice
            label={t("The computer has several addresses. Try another:")}
            value={address.value}
            options={addresses.value.map((value) => ({ value, label: spoken(value) }))}
            onChange={(chosen) => {
              chosenAddress.value = chosen;
            }}
          />
          <Ticket />
        </>
      )}
    </Sheet>
  );
}
