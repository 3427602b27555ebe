import { type Point, step } from "../../geometry/vector";
import { classes } from "../../ui/classes";
import { t } from "../../ui/text";
import { HANDLES, type HandleInfo, nudge, type Posing, toggleFade } from "./gesture";
import { type Handle, placesOf } from "./kinematics";

const KEY_STEP = 40;
const ARROWS: Record<string, Point> = {
  ArrowLeft: [-KEY_STEP, 0],
  ArrowRight: [KEY_STEP, 0],
  ArrowUp: [0, -KEY_STEP],
  ArrowDown: [0, KEY_STEP],
};

const names = (): Record<Handle, string> => ({
  nose: t("Head"),
  hips: t("Hips"),
  left_wrist: t("Left hand"),
  right_wrist: t("Right hand"),
  left_elbow: t("Left elbow"),
  right_elbow: t("Right elbow"),
  left_ankle: t("Left foot"),
  right_ankle: t("Right foot"),
  left_knee: t("Left knee"),
  right_knee: t("Right knee"),
});

interface HandlesProps {
  posing: Posing;
  onChange(change: (posing: Posing) => Posing): void;
}

/** The dots that show where to grab, and that take the keyboard. Fingers are the stage's business. */
export function Handles({ posing, onChange }: HandlesProps) {
  const places = placesOf(posing.body);
  const labels = names();

  function onKey(event: KeyboardEvent, { handle, part }: HandleInfo) {
    const arrow = ARROWS[event.key];
    if (arrow) onChange((now) => nudge(now, handle, arrow));
    else if (event.key === "Enter" || event.key === " ") onChange((now) => toggleFade(now, part));
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  return (
    <>
      {HANDLES.map((info) => {
        const { handle, part, tip } = info;
        const held = posing.grips.some((grip) => grip.handle === handle);
        // The head's dot sits in the hair, clear of the smile.
        const at = handle === "nose" ? step(places.nose, posing.body.spine, 42) : places[handle];
        return (
          // biome-ignore lint/a11y/useSemanticElements: a drawing cannot hold a button
          <g
            key={handle}
            class={classes("puppet-handle", held && "held")}
            transform={`translate(${at.join(" ")})`}
            role="button"
            tabindex={0}
            aria-label={labels[handle]}
            aria-pressed={posing.faded.includes(part)}
            onKeyDown={(event) => onKey(event, info)}
          >
            <circle class="puppet-halo" r={tip ? 62 : 46} />
            <circle class="puppet-dot" r={tip ? 25 : 18} />
          </g>
        );
      })}
    </>
  );
}
