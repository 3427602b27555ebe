import bones from "@package/sdk/body.json";
import { cutHead, cutLimb, cutTrunk, type HeadCutout, paperSize } from "./cutout";
import { type ArmOrLeg, isArm, type Limb, type Pose, STAGE_SIDE, skeletonOf } from "./pose";
import "./character.css";

export interface CharacterProps {
  /** Null leaves the stage empty. */
  pose: Pose | null;
  /** Any CSS colour. */
  colour: string;
  /** What a screen reader says. Without it the picture is decoration. */
  label?: string;
}

/** A pose as a cut-paper character, on a square stage that fills its parent. */
export function Character({ pose, colour, label }: CharacterProps) {
  return (
    <svg
      class="character"
      viewBox={`0 0 ${STAGE_SIDE} ${STAGE_SIDE}`}
      role="img"
      aria-label={label}
      aria-hidden={!label}
    >
      {pose && <PaperBody pose={pose} colour={colour} />}
    </svg>
  );
}

/** The character alone, for a stage that has more on it. */
export function PaperBody({ pose, colour }: { pose: Pose; colour: string }) {
  const skeleton = skeletonOf(pose);
  const size = paperSize(skeleton);
  const head = cutHead(skeleton, size);
  const trunk = cutTrunk(skeleton, size);
  const part = (limb: Limb) => ({
    class: pose.faded?.includes(limb) ? "paper-part faded" : "paper-part",
    "data-part": limb,
  });

  const armOrLeg = (limb: ArmOrLeg) => {
    const cutout = cutLimb(skeleton, limb, size);
    if (!cutout) return null;
    return (
      <g {...part(limb)}>
        <path class="paper-shadow" d={cutout.limb + cutout.tip} />
        <path class="paper-limb" d={cutout.limb} />
        {cutout.tip && <path class={isArm(limb) ? "paper-skin" : "paper-dark"} d={cutout.tip} />}
        {cutout.pins.map(([x, y], index) => (
          <circle key={index} class="paper-pin" cx={x} cy={y} r={7 * size} />
        ))}
      </g>
    );
  };

  return (
    <g class="paper-body" style={{ "--paper-colour": colour, "--paper-size": size }}>
      {armOrLeg("left_leg")}
      {armOrLeg("right_leg")}
      <g {...part("trunk")}>
        <path class="paper-shadow" d={trunk} />
        {head && <path class="paper-skin" d={head.neck} />}
        <path class="paper-trunk" d={trunk} />
        {head && <Head {...head} size={size} />}
      </g>
      {armOrLeg("left_arm")}
      {armOrLeg("right_arm")}
    </g>
  );
}

/** A fringe hangs where the eyes would be, so that no glance can give the card away (F6). */
function Head({ at: [x, y], tilt, size }: HeadCutout & { size: number }) {
  return (
    <>
      <circle class="paper-shadow" cx={x} cy={y} r={bones.headRadius * size} />
      <g class="paper-head" transform={`translate(${x} ${y}) rotate(${tilt}) scale(${size})`}>
        <circle class="paper-skin" r={bones.headRadius} />
        <circle class="paper-cheek" cx={-35} cy={21} r={9} />
        <circle class="paper-cheek" cx={35} cy={21} r={9} />
        <path class="paper-smile" d="M-20 20h40a20 20 0 0 1-40 0z" />
        <path class="paper-dark" d="M-60-4a60 60 0 0 1 120 0q-20 16-40 0q-20 16-40 0q-20 16-40 0z" />
      </g>
    </>
  );
}
