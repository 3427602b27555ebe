/** Adds people who play on this device too. */
import { useRef, useState } from "preact/hooks";
import { act } from "../../net/room";
import { peopleHere } from "../../net/sharing";
import { Button } from "../../ui/Button";
import { TextField } from "../../ui/controls";
import { PlayerChip } from "../../ui/PlayerChip";
import { Sheet } from "../../ui/Sheet";
import { t } from "../../ui/text";
import { room } from "../room/current";
import { closeSheet, DoneButton, openSheet } from "../room/sheets";
import "./Companions.css";

export function AddCompanionButton() {
  return (
    <Button kind="quiet" icon="phone" onClick={() => openSheet(<CompanionsSheet />)}>
      {t("Add somebody on this device")}
    </Button>
  );
}

function CompanionsSheet() {
  return (
    <Sheet title={t("Add somebody on this device")} onClose={closeSheet} actions={<DoneButton />}>
      <p class="soft">
        {room.value.lobby
          ? t("Each gets a seat and a score. The screen says whom to pass it to.")
          : t("They get a seat in the next game.")}
      </p>
      <NameAdder />
      <ul class="companions" aria-label={t("On this device")}>
        {peopleHere.value.map((player) => (
          <li key={player.id}>
            <PlayerChip player={player} />
          </li>
        ))}
        {room.value.you?.waiting.map((name) => (
          <li key={name} class="soft">
            {t("The host will let {name} in.", { name })}
          </li>
        ))}
      </ul>
    </Sheet>
  );
}

/** In the invitation's place, for a party that has only this screen. */
export function OneScreenNames() {
  return (
    <div class="one-screen-names paper">
      <h2>{t("Who is playing?")}</h2>
      <NameAdder />
      <p class="soft">{t("Add everybody by name. You take turns at this screen.")}</p>
    </div>
  );
}

/** It is free for the next name at once, so that a list can be typed straight down. */
function NameAdder() {
  const [typed, setTyped] = useState("");
  const form = useRef<HTMLFormElement>(null);

  async function submit(event: Event) {
    event.preventDefault();
    form.current?.querySelector("input")?.focus();
    if (!typed.trim()) return;
    setTyped("");
    const refused = await act({ type: "add_companion", name: typed });
    if (refused) setTyped((next) => next || typed);
  }

  return (
    <form class="field-and-button" ref={form} onSubmit={submit}>
      <TextField
        label={t("Name")}
        value={typed}
        autofocus
        autocapitalize="words"
        autocomplete="off"
        enterkeyhint="next"
        onChange={setTyped}
      />
      <Button kind="secondary" type="submit">
        {t("Add")}
      </Button>
    </form>
  );
}
