import type { Player } from "../../net/protocol";
import { act } from "../../net/room";
import { Switch } from "../../ui/controls";
import { t } from "../../ui/text";

/** `named` is for a list of several people. */
export function PicturesSwitch({
  player: { id, name, pictures },
  named,
}: {
  player: Player;
  named?: boolean;
}) {
  return (
    <Switch
      label={named ? t("Pictures for {name}", { name }) : t("Pictures with the words")}
      value={pictures}
      onChange={(on) => act({ type: "show_pictures", player: id, on })}
    />
  );
}
