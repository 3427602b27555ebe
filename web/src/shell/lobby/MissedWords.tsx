import type { Lobby } from "../../net/protocol";
import { act } from "../../net/room";
import { IconButton } from "../../ui/Button";
import { t, tn } from "../../ui/text";

/** For the host, after “Play the missed words again”. */
export function MissedWords({ lobby: { missed_words } }: { lobby: Lobby }) {
  if (missed_words === 0) return null;
  return (
    <div class="lobby-missed paper">
      <p>{tn(missed_words, "{count} missed word comes first.", "{count} missed words come first.")}</p>
      <IconButton
        kind="quiet"
        icon="close"
        label={t("Play without the missed words")}
        onClick={() => act({ type: "drop_missed_words" })}
      />
    </div>
  );
}
