import { useState } from "preact/hooks";
import type { OptionsFormProps } from "../../../sdk/game";
import { Seconds } from "../../../sdk/Seconds";
import { Fold, Stepper, Switch, TextField } from "../../../ui/controls";
import { t } from "../../../ui/text";
import { CardFields, LayoutField, SHORT_TIMES } from "../fields";
import type { FigurataOptions } from "../protocol";

export function ClassicOptionsForm({ options, change, children }: OptionsFormProps<FigurataOptions>) {
  return (
    <>
      <Stepper
        label={t("Figures in a turn")}
        value={options.figures}
        min={1}
        max={6}
        onChange={(figures) => change({ figures })}
      />
      <CardFields options={options} change={change} />
      <Switch
        label={t("Race to guess first")}
        hint={t("With a count to ten, and a bonus for the quickest.")}
        value={options.runner}
        onChange={(runner) => change({ runner })}
      />
      {children}
      <Fold label={t("More options")}>
        <LayoutField />
        <Seconds
          label={t("Time to look at a figure")}
          value={options.look_seconds}
          choices={SHORT_TIMES}
          onChange={(look_seconds) => change({ look_seconds })}
        />
        <Seconds
          label={t("Time to pose")}
          value={options.present_seconds}
          choices={[20, 30, 45, 60, 90, 120, 180, 0]}
          onChange={(present_seconds) => change({ present_seconds })}
        />
        {options.runner && (
          <Seconds
            label={t("Each count from three to ten")}
            value={options.count_seconds}
            choices={[0.5, 0.75, 1, 1.25, 1.5, 2, 3]}
            onChange={(count_seconds) => change({ count_seconds })}
          />
        )}
        <Seconds
          label={t("Last chance to guess")}
          value={options.last_call_seconds}
          choices={SHORT_TIMES}
          onChange={(last_call_seconds) => change({ last_call_seconds })}
        />
        {options.runner && (
          <BonusRowField row={options.bonus_row} onChange={(bonus_row) => change({ bonus_row })} />
        )}
      </Fold>
    </>
  );
}

type BonusRow = FigurataOptions["bonus_row"];

/** Undefined for text that is no row of numbers. */
function readRow(typed: string): BonusRow | undefined {
  const steps = typed.split(/[\s,;]+/).filter(Boolean);
  if (!steps.every((step) => /^\d{1,3}$/.test(step))) return undefined;
  return steps.length > 0 ? steps.map(Number) : null;
}

function BonusRowField({ row, onChange }: { row: BonusRow; onChange: (row: BonusRow) => void }) {
  // What is being typed stays as typed, until the field is left with a row in it.
  const [typed, setTyped] = useState<string | null>(null);
  const wrong = typed !== null && readRow(typed) === undefined;
  return (
    <TextField
      label={t("Bonus row from your box")}
      hint={t("What each step is worth. The last number holds for all further steps.")}
      error={wrong ? t("Type whole numbers below 1000, with commas between them.") : null}
      placeholder="1, 2, 3, 3, 4, 4, 5…"
      autocomplete="off"
      value={typed ?? row?.join(", ") ?? ""}
      onBlur={() => wrong || setTyped(null)}
      onChange={(text) => {
        setTyped(text);
        const read = readRow(text);
        if (read !== undefined) onChange(read);
      }}
    />
  );
}
