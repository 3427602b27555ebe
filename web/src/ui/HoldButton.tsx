/** A button that a tap does not set off: a finger has to stay on it until it has filled. */
import type { ComponentChildren, TargetedPointerEvent } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Button } from "./Button";
import { classes } from "./classes";
import { claimTouch } from "./device";
import { t } from "./text";
import "./HoldButton.css";

const HOLD_MS = 500;

interface Props {
  onHeld(): void;
  /** The finger has let go after `onHeld`. With a key or a screen reader, it is the next press. */
  onRelease?(): void;
  kind?: "primary" | "plain";
  /** Goes before the words, for a child who cannot read them. */
  picture?: ComponentChildren;
  children: ComponentChildren;
}

export function HoldButton({ onHeld, onRelease, kind = "primary", picture, children }: Props) {
  const [phase, setPhase] = useState<"idle" | "filling" | "held" | "too_short">("idle");
  const latest = useRef({ onHeld, phase });
  latest.current = { onHeld, phase };
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  useEffect(() => () => clearTimeout(timer.current), []);

  function enter(next: typeof phase) {
    clearTimeout(timer.current);
    latest.current.phase = next;
    setPhase(next);
  }

  function hold() {
    enter(onRelease ? "held" : "idle");
    latest.current.onHeld();
  }

  function press({ button, pointerId, currentTarget }: TargetedPointerEvent<HTMLElement>) {
    if (button !== 0 || latest.current.phase === "held") return;
    // What the press shows may move the button from under a mouse.
    currentTarget.setPointerCapture(pointerId);
    enter("filling");
    timer.current = setTimeout(hold, HOLD_MS);
  }

  function letGo() {
    const was = latest.current.phase;
    if (was === "filling") enter("too_short");
    if (was !== "held") return;
    enter("idle");
    onRelease?.();
  }

  return (
    <Button
      kind={kind}
      icon="hand"
      class={classes(
        "hold-button",
        phase === "filling" && "hold-filling",
        phase === "too_short" && "hold-missed",
      )}
      style={{ "--hold": `${HOLD_MS}ms` }}
      data-meaning="hold"
      onTouchStart={claimTouch}
      onPointerDown={press}
      onPointerUp={letGo}
      onPointerCancel={letGo}
      onBlur={letGo}
      onContextMenu={(event) => event.preventDefault()}
      // A key or a screen reader cannot hold, and does not slip.
      onClick={({ detail }) => detail === 0 && (latest.current.phase === "held" ? letGo() : hold())}
    >
      {picture}
      <span class="hold-words">
        {children}
        <small>{phase === "too_short" ? t("Keep your finger on it") : t("Press and hold")}</small>
      </span>
      <span class="hold-bar" />
    </Button>
  );
}
