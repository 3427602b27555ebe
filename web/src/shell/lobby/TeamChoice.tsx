import type { Player } from "../../net/protocol";
import { act } from "../../net/room";
import { Choice } from "../../ui/controls";
import { teamName } from "../../ui/teams";
import { t } from "../../ui/text";

/** Whoever has no wish goes to the smaller team. */
export function TeamChoice({ player, label }: { player: Player; label: string }) {
  return (
    <Choice<Player["team"]>
      label={label}
      value={player.team}
      options={[
        { value: 0, label: teamName(0) },
        { value: null, label: t("Either") },
        { value: 1, label: teamName(1) },
      ]}
      onChange={(team) => act({ type: "pick_team", player: player.id, team })}
    />
  );
}
