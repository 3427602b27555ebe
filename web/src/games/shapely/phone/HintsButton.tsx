import { IconButton } from "../../../ui/Button";
import { t } from "../../../ui/text";
import { Pictogram } from "../parts/Pictogram";

/** Turns the cards that have a hint over, and back. */
export function HintsButton({ isOn, onToggle }: { isOn: boolean; onToggle(): void }) {
  return (
    <IconButton label={t("Show the hints")} aria-pressed={isOn} onClick={onToggle}>
      <Pictogram name="hint" />
    </IconButton>
  );
}
