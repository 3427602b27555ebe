// What the games' options forms share.
import { act, view } from "../../net/room";
import { Select } from "../../ui/controls";
import { t } from "../../ui/text";
import type { FigurataOptions } from "./protocol";

export const SHORT_TIMES = [3, 5, 8, 10, 15, 20, 30];

type Cards = Pick<FigurataOptions, "cards" | "pack">;

/** O1: how many cards lie on the table, and which. */
export function CardFields({ options, change }: { options: Cards; change(changes: Partial<Cards>): void }) {
  return (
    <>
      <Select
        label={t("Cards on the table")}
        value={options.cards}
        options={([9, 16, 25] as const).map((value) => ({ value, label: String(value) }))}
        onChange={(cards) => change({ cards })}
      />
      <Select
        label={t("Figures")}
        value={options.pack}
        options={
          [
            { value: "all", label: t("All figures") },
            { value: "easy", label: t("Easy ones") },
            { value: "seated", label: t("For sitting down") },
          ] as const
        }
        onChange={(pack) => change({ pack })}
      />
    </>
  );
}

export function LayoutField() {
  return (
    <Select
      label={t("Layout of the cards")}
      value={view.value?.settings.layout ?? "grid"}
      options={
        [
          { value: "grid", label: t("Square") },
          { value: "diamond", label: t("Diamond") },
          { value: "rings", label: t("Rings") },
          { value: "scattered", label: t("Scattered") },
        ] as const
      }
      onChange={(layout) => act({ type: "configure", layout })}
    />
  );
}
