import type { Way } from "../../../net/protocol";
import { Choice } from "../../../ui/controls";
import { t } from "../../../ui/text";
import { Pictogram } from "../Pictogram";
import { presentBy, WAYS } from "./way";
import "./WayChoice.css";

export function WayChoice({ way }: { way: Way }) {
  const labels = { in_person: t("In person"), camera: t("Camera"), puppet: t("Puppet") };
  const options = WAYS.map((value) => ({ value, label: labels[value], art: <Pictogram name={value} /> }));
  return (
    <div class="way-choice">
      <Choice label={t("How you present")} value={way} options={options} onChange={presentBy} />
    </div>
  );
}
