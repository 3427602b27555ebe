import { Button } from "../../../ui/Button";
import { t } from "../../../ui/text";
import { Pictogram } from "../Pictogram";
import type { Picking } from "./picking";

/** Does what a second tap on the selected card does. */
export function LockButton({ picking: { selected, tap } }: { picking: Picking }) {
  if (selected === null)
    return (
      <Button kind="primary" disabled>
        <Pictogram name="tap" />
        {t("Tap a card")}
      </Button>
    );
  return (
    <Button kind="primary" icon="lock" data-repeats onClick={() => tap(selected)}>
      {t("Lock in {number}", { number: selected })}
    </Button>
  );
}
