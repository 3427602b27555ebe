/** Everybody's scores: the players', and those of whoever guessed along. */
import { isWatcher } from "../../net/room";
import { guessesScored, ownScore } from "../../sdk/audience";
import { classes } from "../../ui/classes";
import { PlayerChip } from "../../ui/PlayerChip";
import { t, tn } from "../../ui/text";
import { playerById, room } from "../room/current";
import { type Standing, wonOnTieBreak } from "./standings";
import "./Scoreboard.css";

export function Scoreboard({ standings, tieBreakRule }: { standings: Standing[]; tieBreakRule?: string }) {
  const you = room.value.you?.id;
  return (
    <>
      {tieBreakRule && wonOnTieBreak(standings) && <p class="final-scores-tie">{tieBreakRule}</p>}
      <ol class="final-scores paper" aria-label={t("Final scores")}>
        {standings.map(({ name, members, place, score, note }) => (
          <li key={name} class={classes(members.some(({ player }) => player === you) && "final-scores-you")}>
            <span class="final-scores-place">{place}</span>
            {members.length === 1 && members[0] ? <PlayerChip player={members[0]} /> : <b>{name}</b>}
            {note && <small>{note}</small>}
            <strong>{score}</strong>
          </li>
        ))}
      </ol>
    </>
  );
}

export function AudienceScores({ most }: { most?: number }) {
  return (
    <>
      {isWatcher.value && guessesScored.value > 0 && <WatchersScore />}
      <GuestsScores most={most} />
    </>
  );
}

function WatchersScore() {
  const right = ownScore.value ?? 0;
  return (
    <p class="own-score paper">
      <strong>{tn(right, "{count} point", "{count} points")}</strong>
      {t("You guessed {right} of {total} right.", { right, total: guessesScored.value })}
    </p>
  );
}

function GuestsScores({ most }: { most?: number }) {
  const { match, you } = room.value;
  const guests = (match?.audience ?? [])
    .flatMap(({ player, score }) => {
      const guest = playerById(player);
      return guest ? { ...guest, score } : [];
    })
    .sort((one, other) => other.score - one.score)
    .slice(0, most);
  if (guests.length === 0) return null;
  return (
    <>
      <h2 class="final-scores-title">{t("Audience")}</h2>
      <ol class="final-scores paper" aria-label={t("Audience")}>
        {guests.map((guest) => (
          <li key={guest.id} class={classes(guest.id === you?.id && "final-scores-you")}>
            <PlayerChip player={guest} />
            <strong>{guest.score}</strong>
          </li>
        ))}
      </ol>
    </>
  );
}
