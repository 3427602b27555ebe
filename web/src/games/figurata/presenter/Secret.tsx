// The presenter's figure. In a room full of guessers it shows only for a look, and then under a finger.
import { useRef, useState } from "preact/hooks";
import { claimTouch } from "../../../ui/device";
import { Icon } from "../../../ui/Icon";
import { t } from "../../../ui/text";
import { Card } from "../board/Card";
import { PresenterCue } from "../Cue";
import { useBeat } from "../hooks";
import type { AnyFigurata } from "../people";

export function OpenSecret({ game, faceDown }: { game: AnyFigurata; faceDown?: boolean }) {
  const number = game.you?.secret;
  return (
    <span class="secret-card" key={game.step}>
      <Card
        figure={number ? game.grid[number - 1] : null}
        number={number}
        faceDown={faceDown}
        label={number && !faceDown ? t("Your secret: card {number}", { number }) : undefined}
      />
      <PresenterCue game={game} />
    </span>
  );
}

export function CoveredSecret({ game }: { game: AnyFigurata }) {
  const [held, setHeld] = useState(false);
  const glimpsed = useBeat([game.options.look_seconds], game.step) > 0;
  // After a reload nobody expects a glimpse, and the phone may lie in full view.
  const sawItDealt = useRef(game.step).current !== game.step;
  // T3: only a turn's first figure has a look, so each of the others gets a glimpse as long.
  const glimpsing = game.game !== "figurata" && game.last_result !== null && sawItDealt && !glimpsed;
  const shown = game.phase === "look" || glimpsing || held;
  const number = game.you?.secret ?? 0;
  const onKey = (down: boolean) => (event: KeyboardEvent) => {
    if (event.key === " " || event.key === "Enter") setHeld(down);
  };
  return (
    <button
      type="button"
      class="secret-cover"
      aria-label={t("Hold to peek at card {number}", { number })}
      data-repeats
      data-first-stop={game.phase !== "look" || undefined}
      onTouchStart={claimTouch}
      onPointerDown={() => setHeld(true)}
      onPointerUp={() => setHeld(false)}
      onPointerLeave={() => setHeld(false)}
      onPointerCancel={() => setHeld(false)}
      onKeyDown={onKey(true)}
      onKeyUp={onKey(false)}
      onBlur={() => setHeld(false)}
      onContextMenu={(event) => event.preventDefault()}
    >
      <OpenSecret game={game} faceDown={!shown} />
      {!shown && (
        <span class="secret-hint">
          <Icon name="eye" />
          {t("Hold to peek")}
        </span>
      )}
    </button>
  );
}
