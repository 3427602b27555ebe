import type { OptionsFormProps } from "../../../sdk/game";
import { Seconds } from "../../../sdk/Seconds";
import { Choice, Fold, Stepper, Switch } from "../../../ui/controls";
import { t } from "../../../ui/text";
import { CardFields, LayoutField, SHORT_TIMES } from "../fields";
import type { TeamsOptions } from "../protocol";

export function TeamsOptionsForm({ options, change, children }: OptionsFormProps<TeamsOptions>) {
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
