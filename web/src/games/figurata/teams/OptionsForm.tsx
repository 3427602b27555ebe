import type { OptionsFormProps } from "../../../sdk/game";
import { Choice, Switch } from "../../../ui/controls";
import { t } from "../../../ui/text";
import type { TeamsOptions } from "../protocol";
import { TimedOptionsForm } from "../timed/OptionsForm";

export function TeamsOptionsForm(props: OptionsFormProps<TeamsOptions>) {
  const { options, change } = props;
  const more = (
    <>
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
    </>
  );
  return <TimedOptionsForm {...props} more={more} />;
}
