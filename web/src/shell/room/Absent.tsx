/** What the host can do about somebody who is gone. They get their seat back by coming back. */
import { computed } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Strength } from "../../net/protocol";
import { act, isHost, type Seated, seatsByTable } from "../../net/room";
import { Button, IconButton } from "../../ui/Button";
import { isTableScreen } from "../../ui/device";
import { PlayerChip } from "../../ui/PlayerChip";
import { Sheet } from "../../ui/Sheet";
import { t } from "../../ui/text";
import { StrengthSheet } from "../bots/AddBot";
import { playerById, room } from "./current";
import { closeSheet, openSheet } from "./sheets";
import "./Absent.css";

/** At every table that still plays, the seats with neither their person nor a bot. */
const emptySeats = computed(() =>
  seatsByTable.value
    .filter((_, table) => room.value.match?.tables[table]?.winners.length === 0)
    .flat()
    .filter(({ player, bot }) => !bot && !playerById(player)?.connected),
);

/** Whether a game would wait for somebody who is offline, and this page can do something about it. */
export const mustDecide = computed(() => isHost.value && emptySeats.value.some(({ away }) => !away));

const openOffer = () => openSheet(<AbsentSheet />);

export function GoOnButton() {
  return mustDecide.value ? (
    <Button kind="secondary" class="absent-go-on" onClick={openOffer}>
      {t("Go on…")}
    </Button>
  ) : null;
}

/** For a bar, where it is in sight even while the host has a task of their own. */
export function AbsentAlert() {
  if (!mustDecide.value) return null;
  const label = t("Somebody is offline");
  return isTableScreen.value ? (
    <Button kind="danger" icon="offline" onClick={openOffer}>
      {t("Go on…")}
    </Button>
  ) : (
    <IconButton class="absent-alert" icon="offline" label={label} onClick={openOffer} />
  );
}

function AbsentSheet() {
  const isSettled = !mustDecide.value;
  useEffect(() => {
    if (isSettled) closeSheet();
  }, [isSettled]);
  return (
    <Sheet title={t("Somebody is offline")} onClose={closeSheet}>
      <p>{t("Either way, they get their seat back as soon as they are online again.")}</p>
      <Choices holders={emptySeats.value.filter(({ away }) => !away)} />
    </Sheet>
  );
}

/** The same in the host's menu. */
export function EmptySeats() {
  if (emptySeats.value.length === 0) return null;
  return (
    <section class="menu-section">
      <h3>{t("Not at the table")}</h3>
      <Choices holders={emptySeats.value} />
    </section>
  );
}

function Choices({ holders }: { holders: Seated[] }) {
  return (
    <ul class="absent-list">
      {holders.map((holder) => (
        <li key={holder.player}>
          <PlayerChip player={holder} dimmed />
          <div class="room-buttons">
            {!holder.away && (
              <Button icon="skip" onClick={() => act({ type: "go_on_without", player: holder.player })}>
                {t("Go on without them")}
              </Button>
            )}
            <Button icon="bot" onClick={() => askForStrength(holder)}>
              {t("Let a bot play")}
            </Button>
          </div>
        </li>
      ))}
    </ul>
  );
}

function askForStrength({ player, name }: Seated): void {
  const seat = (strength: Strength) => act({ type: "seat_bot", player, strength });
  openSheet(<StrengthSheet title={t("A bot plays until {name} is back", { name })} onPick={seat} />);
}
