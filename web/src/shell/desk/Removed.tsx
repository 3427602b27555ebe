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
  const keptOut = desk?.removed ?? [];
  const listed = [
    owner,
    ...[...players, ...leavers].map(({ id }) => id),
    ...keptOut.map(({ player }) => player),
  ];
  const seatsOfGone = seatsByTable.value.flat().filter(({ player }) => !listed.includes(player));
  if (keptOut.length + seatsOfGone.length === 0) return null;
  return (
    <Fold label={t("No longer in the room")}>
      <ul>
        {keptOut.map((guest) => (
          <Row key={guest.player} guest={guest} isKeptOut />
        ))}
        {seatsOfGone.map((guest) => (
          <Row key={guest.player} guest={guest} />
        ))}
      </ul>
    </Fold>
  );
}

function Row({ guest, isKeptOut }: { guest: Outsider; isKeptOut?: boolean }) {
  const { player, name } = guest;
  const askForName = () =>
    openSheet(
      <Sheet title={name} onClose={closeSheet}>
        <NameEditor id={player} name={name} label={t("Name")} verb={t("Rename")} />
      </Sheet>,
    );
  return (
    <li class="menu-row" data-step={player}>
      <PlayerChip player={guest} dimmed />
      {isKeptOut && (
        <Button kind="quiet" onClick={() => act({ type: "let_back", player })}>
          {t("Let back in")}
        </Button>
      )}
      <IconButton kind="quiet" icon="pencil" label={t("Rename {name}", { name })} onClick={askForName} />
    </li>
  );
}
