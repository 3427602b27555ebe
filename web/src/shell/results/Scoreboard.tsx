/** Everybody's scores: the players', and those of the guests who guessed along. */
import { classes } from "../../ui/classes";
import { PlayerChip } from "../../ui/PlayerChip";
import { t } from "../../ui/text";
import { playerById, room } from "../room/current";
import { type Standing, wonOnTieBreak } from "./standings";
import "./Scoreboard.css";

export function Scoreboard({ standings }: { standings: Standing[] }) {
  const you = room.value.you?.id;
  return (
    <>
      {wonOnTieBreak(standings) && (
        <p class="final-scores-tie">{t("Of tied players, the one whose last shape came first wins.")}</p>
      )}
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
  const { match, you } = room.value;
  const fans = (match?.audience ?? [])
    .flatMap(({ player, score }) => {
      const fan = playerById(player);
      return fan ? { ...fan, score } : [];
    })
    .sort((one, other) => other.score - one.score)
    .slice(0, most);
  if (fans.length === 0) return null;
  return (
    <>
      <h2 class="final-scores-title">{t("Audience")}</h2>
      <ol class="final-scores paper" aria-label={t("Audience")}>
        {fans.map((fan) => (
          <li key={fan.id} class={classes(fan.id === you?.id && "final-scores-you")}>
            <PlayerChip player={fan} />
            <strong>{fan.score}</strong>
          </li>
        ))}
      </ol>
    </>
  );
}
