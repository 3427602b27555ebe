import type { RoomKind } from "../../net/protocol";
import { Choice } from "../../ui/controls";
import { t } from "../../ui/text";

export function KindChoice({ value, onChange }: { value: RoomKind; onChange: (kind: RoomKind) => void }) {
  const hints = {
    friends: t("Everybody picks their own name."),
    class: t("Rude names are refused, and only you can rename or host."),
    stream: t("The code is hidden, names are given out, and you see shapes first."),
  };
  return (
    <Choice
      label={t("Who is the room for?")}
      hint={hints[value]}
      value={value}
      options={
        [
          { value: "friends", label: t("Friends") },
          { value: "class", label: t("A class") },
          { value: "stream", label: t("A stream") },
        ] as const
      }
      onChange={onChange}
    />
  );
}
