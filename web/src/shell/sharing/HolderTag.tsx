/** In the bar of a shared device: whose turn it is to hold it. They can put it down from here. */
import { holder, ownSeat } from "../../net/room";
import { isCovered, putDown, sharedDevice } from "../../net/sharing";
import { Icon } from "../../ui/Icon";
import { PlayerChip, shortName } from "../../ui/PlayerChip";
import { t } from "../../ui/text";
import "./HolderTag.css";

export function HolderTag() {
  const called = sharedDevice.value?.called ?? null;
  const person = ownSeat.value ?? (called === null ? undefined : holder(called));
  if (!person)
    return (
      <p class="holder-tag" title={t("Everybody may look")}>
        <Icon name="people" />
        <span aria-hidden="true">{t("All")}</span>
        <span class="visually-hidden">{t("Everybody may look")}</span>
      </p>
    );
  const chip = <PlayerChip player={{ name: shortName(person.name), badge: person.badge }} />;
  if (!ownSeat.value || isCovered.value)
    return (
      <p class="holder-tag">
        <Icon name="next" />
        {chip}
      </p>
    );
  const label = t("{name} has the device. Cover it", { name: person.name });
  return (
    <button type="button" class="holder-tag" aria-label={label} title={label} onClick={putDown}>
      {chip}
      <Icon name="hide" />
    </button>
  );
}
