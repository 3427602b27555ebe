/** The options of both Figurata games. Children go between the common options and the rare ones. */
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { FigurataOptions, TeamsOptions } from "../../net/protocol";
import { act } from "../../net/room";
import { Choice, Fold, Select, Stepper, Switch, TextField } from "../../ui/controls";
import { t } from "../../ui/text";
import { room } from "../room/current";
import { changer } from "./chosen";
import { Seconds } from "./Seconds";

interface Props<Options> {
  options: Options;
  children: ComponentChildren;
}

const SHORT_TIMES = [3, 5, 8, 10, 15, 20, 30];

export function FigurataFields({ options, children }: Props<FigurataOptions>) {
  const change = changer(options);
  return (
    <>
      <Stepper
        label={t("Figures in a turn")}
        value={options.figures}
        min={1}
        max={6}
        onChange={(figures) => change({ figures })}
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
        <Seconds
          label={t("Each count from three to ten")}
          value={options.count_seconds}
          choices={[0.5, 0.75, 1, 1.25, 1.5, 2, 3]}
          onChange={(count_seconds) => change({ count_seconds })}
        />
        <Seconds
          label={t("Last chance to guess")}
          value={options.last_call_seconds}
          choices={SHORT_TIMES}
          onChange={(last_call_seconds) => change({ last_call_seconds })}
        />
        <BonusRowField row={options.bonus_row} onChange={(bonus_row) => change({ bonus_row })} />
      </Fold>
    </>
  );
}

export function TeamsFields({ options, children }: Props<TeamsOptions>) {
  const change = changer(options);
  return (
    <>
      <Seconds
        label={t("Length of a turn")}
        value={options.turn_seconds}
        choices={[10, 30, 45, 60, 90, 120, 180, 300, 600]}
        onChange={(turn_seconds) => change({ turn_seconds })}
      />
      <Stepper
        label={t("Rounds")}
        value={options.rounds}
        min={1}
        max={5}
        onChange={(rounds) => change({ rounds })}
      />
      {children}
      <Fold label={t("More options")}>
        <Switch
          label={t("Wrong guesses help the other team")}
          hint={t("It takes the card that was being posed.")}
          value={options.wrong_goes_to_opponents}
          onChange={(wrong_goes_to_opponents) => change({ wrong_goes_to_opponents })}
        />
        <Choice
          label={t("When one team is larger")}
          value={options.uneven}
          options={
            [
              { value: "repeat", label: t("One of the smaller team poses twice") },
              { value: "sit_out", label: t("One of the larger team does not pose") },
            ] as const
          }
          onChange={(uneven) => change({ uneven })}
        />
        <LayoutField />
        <Seconds
          label={t("Time to look at the first figure")}
          value={options.look_seconds}
          choices={SHORT_TIMES}
          onChange={(look_seconds) => change({ look_seconds })}
        />
        <Seconds
          label={t("Last chance to guess")}
          value={options.last_call_seconds}
          choices={SHORT_TIMES}
          onChange={(last_call_seconds) => change({ last_call_seconds })}
        />
      </Fold>
    </>
  );
}

function LayoutField() {
  return (
    <Select
      label={t("Layout of the cards")}
      value={room.value.settings.layout}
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
