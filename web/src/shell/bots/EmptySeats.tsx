/** The host lets a bot play for somebody who is gone. They get the seat back by coming back. */
import type { SeatHolder, Strength } from "../../net/protocol";
import { act, seats } from "../../net/room";
import { Button } from "../../ui/Button";
import { PlayerChip } from "../../ui/PlayerChip";
import { t } from "../../ui/text";
import { playerById } from "../room/current";
import { openSheet } from "../room/sheets";
import { StrengthSheet } from "./AddBot";

export function EmptySeats() {
  const empty = seats.value.filter(({ player, bot }) => !bot && !playerById(player)?.connected);
  if (empty.length === 0) return null;
  return (
    <section class="menu-section">
      <h3>{t("Not at the table")}</h3>
      <ul>
        {empty.map((holder) => (
          <li key={holder.player} class="menu-row">
            <PlayerChip player={holder} dimmed />
            <Button kind="quiet" icon="bot" onClick={() => askForStrength(holder)}>
              {t("Let a bot play")}
            </Button>
          </li>
        ))}
      </ul>
    </section>
  );
}

function askForStrength({ player, name }: SeatHolder): void {
  const seat = (strength: Strength) => act({ type: "seat_bot", player, strength });
  openSheet(<StrengthSheet title={t("A bot plays until {name} is back", { name })} onPick={seat} />);
}
