import { computed } from "@preact/signals";
import { useContext, useEffect } from "preact/hooks";
import { Button } from "../ui/Button";
import { ShellParts } from "../ui/shellParts";
import { t } from "../ui/text";
import { adviceFor, reasonFor } from "./camera/advice";
import { camera, restartCamera, useCamera } from "./camera/controller";
import type { Failure } from "./camera/lens";
import { Mirror } from "./camera/Mirror";
import { PaperCamera } from "./camera/PaperCamera";
import { downloaded } from "./camera/tracker";
import { LiveCharacter } from "./LiveCharacter";
import "./camera/camera.css";

interface CameraProps {
  colour: string;
  /** True before the clock starts: the presenter sees the camera's own picture, and advice on where to be. */
  framing: boolean;
  /** Called once the presenter has stood well framed for a moment, if `framing`. */
  onFramed(): void;
}

/**
 * The presenter's side of the camera, filling its parent. The camera is on while this is mounted; to keep it
 * on under a screen that does not show it, call `useCamera` there.
 */
export function Camera({ colour, framing, onFramed }: CameraProps) {
  useCamera();
  const state = camera.value;
  const tracking = state.status === "tracking" ? state : null;
  const pose = tracking?.pose ?? null;
  const framed = framing && tracking?.framing.steadiness === 1;
  useEffect(() => {
    if (framed) onFramed();
  }, [framed]);

  if (state.status === "failed") return <Failed failure={state.failure} />;
  const problem = tracking?.framing.problem;
  return (
    <div class="camera" data-status={state.status}>
      {state.status === "opening" || (tracking && !framing) ? (
        <LiveCharacter pose={pose} colour={colour} label={t("You, as the others see you")} />
      ) : (
        <Mirror stream={state.stream} tracking={tracking} colour={colour} />
      )}
      {state.status === "opening" && (
        <p class="camera-asking" role="status">
          <PaperCamera />
          {t("No picture leaves this device. The others see a paper figure.")}
        </p>
      )}
      {state.status === "loading" && (
        <Caption text={t("Loading the body tracker…")} progress={downloaded.value} />
      )}
      {problem && framing && <Caption text={adviceFor(problem)} />}
      {tracking && framing && !problem && (
        <Caption text={t("Good. Stay right there!")} progress={tracking.framing.steadiness} good />
      )}
    </div>
  );
}

/** Once the clock runs, says why the presenter is out of sight. It is for a larger box than their picture has. */
export function CameraAdvice() {
  const problem = unseenBecause.value;
  return (
    problem && (
      <div class="camera-advice">
        <Caption text={adviceFor(problem)} />
      </div>
    )
  );
}

const unseenBecause = computed(() => {
  const state = camera.value;
  return state.status === "tracking" && !state.pose ? state.framing.problem : null;
});

function Caption({ text, progress, good }: { text: string; progress?: number; good?: boolean }) {
  return (
    <div class="camera-caption paper" data-good={good}>
      <p role="status">{text}</p>
      {progress !== undefined && <progress value={progress} aria-label={text} />}
    </div>
  );
}

function Failed({ failure }: { failure: Failure }) {
  const { secureLinkOffer } = useContext(ShellParts);
  return (
    <div class="camera camera-failed" data-status="failed">
      <PaperCamera struck />
      <p role="alert">{reasonFor(failure)}</p>
      {failure === "insecure" ? secureLinkOffer : <Button onClick={restartCamera}>{t("Try again")}</Button>}
    </div>
  );
}
