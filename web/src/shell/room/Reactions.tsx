/** Quick reactions: a tray to send one, and the faces that float up every screen. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Emote, Sent } from "../../net/protocol";
import { isWatcher, react, reaction } from "../../net/room";
import { IconButton } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { isTableScreen } from "../../ui/device";
import { PlayerChip } from "../../ui/PlayerChip";
import { t } from "../../ui/text";
import { EmoteFace } from "../art/EmoteFace";
import { playerById, room } from "./current";
import { trickle } from "./trickle";
import "./Reactions.css";

const MOST_AT_ONCE = 12;
const LANES = 4;
const SHOWN_MS = 2600;

/** An audience never stops reacting, and a player has a game to look at. */
const watchersGapMs = () => (isTableScreen.peek() || isWatcher.peek() ? 450 : 1400);

export function ReactButton() {
  const [open, setOpen] = useState(false);
  const box = useRef<HTMLDivElement>(null);
  const labels: Record<Emote, string> = {
    laugh: t("Ha ha!"),
    wow: t("Wow!"),
    clap: t("Bravo!"),
    love: t("Love it!"),
    puzzled: t("Huh?"),
  };

  useLayoutEffect(() => {
    if (!open) return;
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener("pointerdown", ({ target }) => box.current?.contains(target as Node) || setOpen(false), {
      signal,
      capture: true,
    });
    addEventListener("keydown", ({ key }) => key === "Escape" && setOpen(false), { signal });
    return () => listening.abort();
  }, [open]);

  // A locked room takes no reactions from watchers.
  const { you, settings } = room.value;
  if (!settings.reactions || (!you && settings.locked)) return null;

  // The tray lies over the prompt, so it does not stay open.
  function send(emote: Emote) {
    react(emote);
    setOpen(false);
    box.current?.querySelector("button")?.focus();
  }

  return (
    <div class="react" ref={box}>
      <IconButton
        kind="quiet"
        icon="smile"
        label={t("React")}
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      />
      {open && (
        <div class="react-tray paper">
          {(Object.keys(labels) as Emote[]).map((emote) => (
            <button
              key={emote}
              type="button"
              aria-label={labels[emote]}
              title={labels[emote]}
              onClick={() => send(emote)}
            >
              <EmoteFace emote={emote} />
            </button>
          ))}
        </div>
      )}
    </div>
  );
}

export function Reactions() {
  const [floating, setFloating] = useState<(Sent & { number: number })[]>([]);

  useLayoutEffect(() => {
    let count = 0;
    reaction.value = null;
    function float(sent: Sent) {
      const number = count++;
      setFloating((others) => [...others.slice(1 - MOST_AT_ONCE), { ...sent, number }]);
      setTimeout(() => setFloating((all) => all.filter((one) => one.number !== number)), SHOWN_MS);
    }
    const floatSlowly = trickle((emote: Emote) => float({ emote, player: null }), watchersGapMs);
    return reaction.subscribe((sent) => sent && (sent.player ? float(sent) : floatSlowly(sent.emote)));
  }, []);

  return (
    <div class="reactions" aria-hidden="true">
      {floating.map(({ number, emote, player }) => {
        const sender = playerById(player);
        return (
          <div
            key={number}
            class={classes("reaction", !player && "reaction-watchers")}
            style={{ "--lane": number % LANES, animationDuration: `${SHOWN_MS}ms` }}
          >
            <EmoteFace emote={emote} />
            {sender && <PlayerChip player={sender} />}
          </div>
        );
      })}
    </div>
  );
}
