import { useLayoutEffect } from "preact/hooks";
import { Button } from "../../../ui/Button";
import { Sheet } from "../../../ui/Sheet";
import { readAloud, stopReading } from "../../../ui/sound";
import { t } from "../../../ui/text";
import { Pictogram } from "../parts/Pictogram";
import "./SecretReading.css";

const QUIET = 0.4;

/** The only place where a secret word is spoken: on a press, under a warning. */
export function SecretReading({ word, onClose }: { word: string; onClose: () => void }) {
  // A voice that is slow to start must not tell whoever has the device next.
  useLayoutEffect(() => stopReading, []);
  return (
    <Sheet
      title={t("Others may hear it")}
      onClose={onClose}
      actions={
        <Button kind="primary" icon="sound" onClick={() => readAloud(word, QUIET)}>
          {t("Say my word")}
        </Button>
      }
    >
      <div class="secret-warning">
        <span>
          <Pictogram name="phone" />
          <Pictogram name="next" />
          <Pictogram name="ear" />
        </span>
        <p>{t("Hold the phone to your ear, or turn away from the others.")}</p>
      </div>
    </Sheet>
  );
}
