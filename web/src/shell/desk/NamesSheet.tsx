/** The guests who wait for the host to approve their names. */
import { useEffect } from "preact/hooks";
import type { Outsider } from "../../net/protocol";
import { act } from "../../net/room";
import { Button } from "../../ui/Button";
import { Sheet } from "../../ui/Sheet";
import { t } from "../../ui/text";
import { room } from "../room/current";
import { closeSheet } from "../room/sheets";

const admit = (guests: readonly Outsider[]) =>
  act({ type: "admit", players: guests.map(({ player }) => player) });

export function NamesSheet() {
  const waiting = room.value.desk?.waiting ?? [];
  const isDone = waiting.length === 0;
  useEffect(() => {
    if (isDone) closeSheet();
  }, [isDone]);
  return (
    <Sheet title={t("Waiting to join")} onClose={closeSheet}>
      <p class="soft">{t("Nobody else sees these names yet.")}</p>
      <ul class="desk-names">
        {waiting.map((guest) => {
          const { player, name } = guest;
          return (
            <li key={player}>
              <fieldset class="desk-name" data-step={player}>
                <legend>
                  <bdi>{name}</bdi>
                </legend>
                <Button kind="quiet" icon="leave" onClick={() => act({ type: "remove", player })}>
                  {t("Keep out")}
                </Button>
                <Button kind="quiet" icon="undo" onClick={() => act({ type: "decline_name", player })}>
                  {t("Other name")}
                </Button>
                <Button icon="check" data-first-stop onClick={() => admit([guest])}>
                  {t("Let in")}
                </Button>
              </fieldset>
            </li>
          );
        })}
      </ul>
      {/* At the end of the list, so that none passes unread. */}
      <Button
        kind="secondary"
        data-meaning={waiting.map(({ player }) => player).join()}
        onClick={() => admit(waiting)}
      >
        {t("Let them all in")}
      </Button>
    </Sheet>
  );
}
