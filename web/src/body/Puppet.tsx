import type { TargetedPointerEvent } from "preact";
import { useMemo } from "preact/hooks";
import { type Point, QUARTER_TURN } from "../geometry/vector";
import { IconButton } from "../ui/Button";
import { classes } from "../ui/classes";
import { claimTouch } from "../ui/device";
import { t } from "../ui/text";
import { PaperBody } from "./Character";
import { poseOf, STAGE_SIDE } from "./pose";
import { AT_REST, drag, isAtRest, letGo, lift, type Posing, press, withBody } from "./puppet/gesture";
import { Handles } from "./puppet/Handles";
import { placesOf, turn } from "./puppet/kinematics";
import "./puppet/puppet.css";

interface PuppetProps {
  colour: string;
  posing: Posing;
  onChange(change: (posing: Posing) => Posing): void;
}

type StageEvent = TargetedPointerEvent<SVGSVGElement>;

/** A jointed figure to pose, filling its parent. */
export function Puppet({ colour, posing, onChange: setPosing }: PuppetProps) {
  const { body, faded } = posing;
  const pose = useMemo(() => poseOf(placesOf(body), faded), [body, faded]);
  const untouched = isAtRest(pose);

  const onFinger = (change: (posing: Posing, finger: number, at: Point) => Posing) => (event: StageEvent) => {
    const at = stagePoint(event);
    setPosing((now) => change(now, event.pointerId, at));
  };
  const onPress = (event: StageEvent) => {
    if (event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    onFinger((now, finger, at) => press(now, finger, at, event.timeStamp))(event);
  };
  const turnBy = (angle: number) => () => setPosing((now) => withBody(now, turn(now.body, angle)));

  return (
    <div
      class={classes("puppet", posing.grips.length > 0 && "puppet-held")}
      data-meaning="puppet"
      data-repeats
    >
      {/* biome-ignore lint/a11y/useSemanticElements: a fieldset cannot be a drawing */}
      <svg
        class="puppet-stage"
        viewBox={`0 0 ${STAGE_SIDE} ${STAGE_SIDE}`}
        role="group"
        aria-label={t("Your puppet. Arrow keys move a joint, and Enter fades its limb.")}
        onTouchStart={claimTouch}
        onPointerDown={onPress}
        onPointerMove={onFinger(drag)}
        onPointerUp={(event) => setPosing((now) => lift(now, event.pointerId, event.timeStamp))}
        onPointerCancel={onFinger(letGo)}
      >
        <PaperBody pose={pose} colour={colour} />
        <Handles posing={posing} onChange={setPosing} />
      </svg>
      {untouched && <p class="puppet-hint">{t("Drag the dots. Tap a limb to fade it.")}</p>}
      <IconButton
        class="puppet-turn-left"
        icon="turnLeft"
        label={t("Turn the puppet left")}
        data-repeats
        onClick={turnBy(-QUARTER_TURN / 2)}
      />
      <IconButton
        class="puppet-turn-right"
        icon="turnRight"
        label={t("Turn the puppet right")}
        data-repeats
        onClick={turnBy(QUARTER_TURN / 2)}
      />
      <IconButton
        class="puppet-reset"
        icon="stand"
        label={t("Stand the puppet up")}
        disabled={untouched}
        onClick={() => setPosing(() => AT_REST)}
      />
    </div>
  );
}

/** The stage is the largest square in the middle of its box. */
function stagePoint({ currentTarget, clientX, clientY }: StageEvent): Point {
  const { x, y, width, height } = currentTarget.getBoundingClientRect();
  const unitsPerPixel = STAGE_SIDE / Math.min(width, height);
  return [
    STAGE_SIDE / 2 + (clientX - x - width / 2) * unitsPerPixel,
    STAGE_SIDE / 2 + (clientY - y - height / 2) * unitsPerPixel,
  ];
}
