// What the team game's screens say.

import { teamName } from "../../../ui/teams";
import { t, tn } from "../../../ui/text";
import type { Picking } from "../board/picking";
import { isPreparing, shortNameOf } from "../people";
import type { TeamsView } from "../protocol";
import { pickPrompt } from "../timed/texts";

export function headline(game: TeamsView): string {
  const [name, team] = [shortNameOf(game.presenter), teamName(game.team)];
  if (game.phase === "framing") return t("{name} is setting up the camera", { name });
  if (game.phase === "look") return t("{name} is about to present to {team}", { name, team });
  if (game.phase === "last_call") return t("Time! One last guess for {team}", { team });
  if (game.phase !== "summary") return t("{name} presents to {team}", { name, team });
  return tn(game.turn_cards[game.team] ?? 0, "{team} won {count} card", "{team} won {count} cards", { team });
}

export function guessPrompt(game: TeamsView, picking: Picking | undefined): string {
  if (isPreparing(game) || !picking) return headline(game);
  if (game.you && game.you.team !== game.team)
    return t("{team} is guessing. No hints!", { team: teamName(game.team) });
  if (!picking.open) return headline(game);
  return pickPrompt(game, picking);
}
