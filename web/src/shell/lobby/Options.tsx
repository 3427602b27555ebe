/** Everything that the host can set before a game. Each change is sent at once. */

import { act } from "../../net/room";
import type { OptionsFormProps } from "../../sdk/game";
import { Button } from "../../ui/Button";
import { Choice, Switch } from "../../ui/controls";
import { Sheet } from "../../ui/Sheet";
import { t } from "../../ui/text";
import { chosenGame, playersById, room } from "../room/current";
import { WithScreens } from "../room/gameScreens";
import { closeSheet, DoneButton } from "../room/sheets";
import { WordsButton } from "../words/WordsButton";
import { changeOptions, chosenOptions } from "./chosenOptions";
import { setHowTo, showsHowTo } from "./start";

export function OptionsSheet() {
  const { lobby } = room.value;
  if (!lobby) return null;
  const game = chosenGame.value;
  const options = chosenOptions(lobby);
  return (
    <Sheet
      title={t("Options for {game}", { game: game.title() })}
      onClose={closeSheet}
      actions={
        <>
          <Button kind="quiet" onClick={restoreStandard}>
            {t("Standard rules")}
          </Button>
          <DoneButton />
        </>
      }
    >
      <WordsButton />
      <WithScreens game={game} fallback={<OnlyRoomFields />}>
        {({ OptionsForm = NoOptions }) => (
          <OptionsForm
            options={options}
            change={(changes) => changeOptions(options, changes)}
            players={playersById(lobby.lineup)}
          >
            <RoomFields />
          </OptionsForm>
        )}
      </WithScreens>
    </Sheet>
  );
}

function NoOptions({ children }: OptionsFormProps<object>) {
  return <>{children}</>;
}

function OnlyRoomFields() {
  return (
    <>
      <p role="alert">{t("Part of it did not load. Reload it, and you will be back where you were.")}</p>
      <RoomFields />
    </>
  );
}

function restoreStandard(): void {
  void act({ type: "configure", options: {}, pace: "normal", layout: "grid", children: false });
}

/** The settings that hold for every game. */
function RoomFields() {
  const { pace, together } = room.value.settings;
  const paceHints = {
    normal: t("Timers keep the game moving."),
    relaxed: t("Every timer runs twice as long."),
    untimed: t("The game waits for everybody. Only a race against the clock keeps its timer."),
  };
  return (
    <>
      <Choice
        label={t("Pace")}
        hint={paceHints[pace]}
        value={pace}
        options={
          [
            { value: "normal", label: t("Normal") },
            { value: "relaxed", label: t("Twice as long") },
            { value: "untimed", label: t("No timers") },
          ] as const
        }
        onChange={(chosen) => act({ type: "configure", pace: chosen })}
      />
      <Choice
        label={t("Where is everybody?")}
        hint={
          together ? t("One device makes the table’s sounds.") : t("Every device makes the table’s sounds.")
        }
        value={together}
        options={[
          { value: true, label: t("In one place") },
          { value: false, label: t("Far apart") },
        ]}
        onChange={(chosen) => act({ type: "configure", together: chosen })}
      />
      <Switch label={t("Show how to play first")} value={showsHowTo.value} onChange={setHowTo} />
    </>
  );
}
