import { useContext } from "preact/hooks";
import { isHost, isSkipped } from "../../../net/room";
import { PhoneScreen } from "../../../ui/PhoneScreen";
import { ShellParts } from "../../../ui/shellParts";
import { t } from "../../../ui/text";
import { BonusPicture, bonusName } from "../parts/Bonus";
import { Exhibit } from "../parts/Exhibit";
import { Makers } from "../parts/Makers";
import { Scores } from "../parts/Scores";
import { Waiting } from "../parts/Waiting";
import { type AnyView, type GameProps, roundLine } from "../selectors";
import type { Show } from "../show";
import { Cue } from "./Cue";

/** While others build: for a player who has finished, and for whoever has no seat. */
export function Building({ game, show }: GameProps & { show: Show }) {
  const { you } = game;
  const { deskButton } = useContext(ShellParts);
  const bonus = game.track.find(({ seat }) => seat === you?.seat)?.bonus;
  const counts = bonus && (bonus.points > 0 || game.round < game.rounds);
  return (
    <PhoneScreen
      class="shapely-building"
      status={roundLine(game)}
      prompt={prompt(game)}
      aside={
        <>
          {counts && (
            <p class="claimed">
              <BonusPicture bonus={bonus} />
              {bonusName(bonus)}
            </p>
          )}
          <Scores game={game} show={show} />
        </>
      }
      action={game.held && isHost.value ? deskButton : <Waiting game={game} />}
    >
      {you ? (
        <Exhibit
          shape={{ maker: you.seat, pieces: you.canvas, hidden: you.hidden }}
          sticker={<Cue name="wait" />}
        />
      ) : (
        <Makers game={game} />
      )}
    </PhoneScreen>
  );
}

function prompt({ you, held }: AnyView): string {
  if (held && isHost.value) return t("Everybody is waiting for you");
  if (held) return t("The host is looking at the shapes");
  if (!you) return t("The players are building their secret words");
  return isSkipped.value ? t("The host went on without you") : t("Locked in. Keep it secret!");
}
