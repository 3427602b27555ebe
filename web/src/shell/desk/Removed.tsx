/** For the host: those who are out of the room. They can be let back, and a name that they left behind changed. */
import type { Outsider } from "../../net/protocol";
import { act, seatsByTable } from "../../net/room";
import { Button, IconButton } from "../../ui/Button";
import { Fold } from "../../ui/controls";
import { PlayerChip } from "../../ui/PlayerChip";
import { Sheet } from "../../ui/Sheet";
import { t } from "../../ui/text";
import { NameEditor } from "../menu/NameEditor";
import { room } from "../room/current";
import { closeSheet, openSheet } from "../room/sheets";

export function RemovedList() {
  const { desk, players, leavers, owner } = room.value;
  const { removed = [], departed = [] } = desk ?? {};
  const present = [owner, ...[...players, ...leavers].map(({ id }) => id)];
  const seats = seatsByTable.value.flat().filter(({ player }) => !present.includes(player));
  const gone = [...new Map([...removed, ...departed, ...seats].map((each) => [each.player, each])).values()];
  if (gone.length === 0) return null;
  const isAmong = (some: readonly Outsider[], player: string) => some.some((each) => each.player === player);
  return (
    <Fold label={t("No longer in the room")}>
      <ul>
        {gone.map(({ player, name, badge }) => (
          <li key={player} class="menu-row" data-step={player}>
            <PlayerChip player={{ name, badge }} dimmed />
            {isAmong(removed, player) && (
              <Button kind="quiet" onClick={() => act({ type: "let_back", player })}>
                {t("Let back in")}
              </Button>
            )}
            {isAmong(departed, player) && (
              <Button kind="quiet" onClick={() => act({ type: "remove", player })}>
                {t("Keep out")}
              </Button>
            )}
            {(isAmong(removed, player) || isAmong(seats, player)) && (
              <IconButton
                kind="quiet"
                icon="pencil"
                label={t("Rename {name}", { name })}
                onClick={() => askForName(player, name)}
              />
            )}
          </li>
        ))}
      </ul>
    </Fold>
  );
}

function askForName(player: string, name: string): void {
  openSheet(
    <Sheet title={name} onClose={closeSheet}>
      <NameEditor id={player} name={name} label={t("Name")} verb={t("Rename")} />
    </Sheet>,
  );
}
