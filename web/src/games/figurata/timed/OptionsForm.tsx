import type { ComponentChildren } from "preact";
import type { OptionsFormProps } from "../../../sdk/game";
import { Seconds } from "../../../sdk/Seconds";
import { Fold, Stepper } from "../../../ui/controls";
import { t } from "../../../ui/text";
import { CardFields, LayoutField, SHORT_TIMES } from "../fields";
import type { TimedOptions } from "../protocol";

interface Props extends OptionsFormProps<TimedOptions> {
  /** A game's own rare options. */
  more?: ComponentChildren;
}

export function TimedOptionsForm({ options, change, children, more }: Props) {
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
      <CardFields options={options} change={change} />
      {children}
      <Fold label={t("More options")}>
        {more}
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
