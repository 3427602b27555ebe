// What the guessers look at: the presenter's character, or a pointer to the person in the room.
import { Character } from "../../../body/Character";
import { LiveCharacter } from "../../../body/LiveCharacter";
import { showsSomebody } from "../../../body/pose";
import { holder, isWatcher, livePose } from "../../../net/room";
import { classes } from "../../../ui/classes";
import { Token } from "../../../ui/Token";
import { t } from "../../../ui/text";
import { WatcherCue } from "../Cue";
import { type AnyFigurata, colourOf, isOnScreen, isPosing, nameOf } from "../people";
import { HidePoseButton } from "./HidePose";
import "./Spotlight.css";

export function Spotlight({ game }: { game: AnyFigurata }) {
  const frozen = game.game === "figurata" ? null : game.frozen_pose;
  const curtained = game.phase === "last_call" && game.game === "figurata";
  const relayed = isOnScreen(game) && (isPosing(game) || game.phase === "framing") ? livePose.value : null;
  const pose = relayed && showsSomebody(relayed) ? relayed : null;
  const words = sign(game, relayed !== pose);
  const colour = colourOf(game.presenter);
  const label = t("{name}’s pose", { name: nameOf(game.presenter) });
  return (
    <div class={classes("spotlight", frozen && "spotlight-frozen", curtained && "spotlight-curtained")}>
      {frozen && <Character pose={frozen} colour={colour} label={label} />}
      {pose && <LiveCharacter pose={pose} thinned={isWatcher.value} colour={colour} label={label} />}
      {!frozen && !pose && (
        <div class="spotlight-person">
          <Token badge={holder(game.presenter).badge} />
          <bdi>{nameOf(game.presenter)}</bdi>
          <WatcherCue game={game} />
        </div>
      )}
      {words && <p class="spotlight-sign">{words}</p>}
      {isOnScreen(game) && game.you?.seat !== game.presenter && <HidePoseButton game={game} />}
    </div>
  );
}

/** Why the picture is not live, if it is not. */
function sign(game: AnyFigurata, nobodySeen: boolean): string | undefined {
  if (game.phase === "last_call") return game.game === "figurata" ? t("Pose over") : t("Frozen!");
  if (holder(game.presenter).offline) return t("Offline");
  return nobodySeen && isPosing(game) ? t("Out of the picture") : undefined;
}
