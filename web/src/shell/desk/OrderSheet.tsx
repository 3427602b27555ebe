/** The settings that keep order in a room. Each change is sent at once. */
import { act } from "../../net/room";
import { Choice, Switch } from "../../ui/controls";
import { Sheet } from "../../ui/Sheet";
import { t } from "../../ui/text";
import { isOwner, room } from "../room/current";
import { closeSheet, DoneButton } from "../room/sheets";
import { KindChoice } from "./KindChoice";
import { choosesNames } from "./rules";

export function OrderSheet() {
  const { kind, names, self_rename, reactions, show_code, approve_shapes, audience } = room.value.settings;
  const nameHints = {
    free: t("Guests type any name."),
    filtered: t("Rude names are refused. No filter catches them all."),
    generated: t("Each new guest gets a name such as “Disco Panda”."),
    approved: t("You approve each new name before anybody sees it."),
  };
  return (
    <Sheet title={t("Keep order")} onClose={closeSheet} actions={<DoneButton />}>
      {isOwner.value && (
        <KindChoice value={kind} onChange={(chosen) => act({ type: "configure", kind: chosen })} />
      )}
      <Choice
        label={t("Names")}
        hint={nameHints[names]}
        value={names}
        options={
          [
            { value: "free", label: t("Any") },
            { value: "filtered", label: t("Filtered") },
            { value: "generated", label: t("Given out") },
            { value: "approved", label: t("Approved") },
          ] as const
        }
        onChange={(chosen) => act({ type: "configure", names: chosen })}
      />
      {choosesNames.value && (
        <Switch
          label={t("Guests can rename themselves")}
          value={self_rename}
          onChange={(on) => act({ type: "configure", self_rename: on })}
        />
      )}
      <Switch
        label={t("Audience")}
        hint={t("People can watch and guess along without a name.")}
        value={audience}
        onChange={(on) => act({ type: "configure", audience: on })}
      />
      <Switch
        label={t("Reactions")}
        value={reactions}
        onChange={(on) => act({ type: "configure", reactions: on })}
      />
      <Switch
        label={t("Show the room’s code")}
        hint={t("On your screen and the table screen. The browser’s address bar always has it.")}
        value={show_code}
        onChange={(on) => act({ type: "configure", show_code: on })}
      />
      <Switch
        label={t("Look at shapes first")}
        hint={t("The others see a shape only once you have passed it.")}
        value={approve_shapes}
        onChange={(on) => act({ type: "configure", approve_shapes: on })}
      />
    </Sheet>
  );
}
