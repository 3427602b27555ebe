// What the games' options forms share.
import { act, view } from "../../net/room";
import { Select } from "../../ui/controls";
import { t } from "../../ui/text";

export const SHORT_TIMES = [3, 5, 8, 10, 15, 20, 30];

export function LayoutField() {
  return (
    <Select
      label={t("Layout of the cards")}
      value={view.value?.settings.layout ?? "grid"}
      options={
        [
          { value: "grid", label: t("Five by five") },
          { value: "diamond", label: t("Diamond") },
          { value: "rings", label: t("Rings") },
          { value: "scattered", label: t("Scattered") },
        ] as const
      }
      onChange={(layout) => act({ type: "configure", layout })}
    />
  );
}
