import type { OptionsFormProps } from "../../sdk/game";
import { Seconds } from "../../sdk/Seconds";
import { Fold, Select, Stepper, Switch } from "../../ui/controls";
import { t } from "../../ui/text";
import type { CrowdOptions, ShapelyOptions, TogetherOptions } from "./protocol";

export function OptionsForm({ options, change, players, children }: OptionsFormProps<ShapelyOptions>) {
  const artists = players.map(({ name }, seat) => ({ value: seat, label: name }));
  // A program can choose a seat that nobody has yet.
  if (options.first_artist >= artists.length)
    artists.push({ value: options.first_artist, label: t("Free seat") });
  return (
    <>
      <Switch
        label={t("Light game")}
        hint={t("Five pieces each, and no race for bonuses.")}
        value={options.light}
        onChange={(light) => change({ light, first_artist: 0 })}
      />
      {options.light && (
        <Select
          label={t("Best artist, who is guessed first")}
          value={options.first_artist}
          options={artists}
          onChange={(first_artist) => change({ first_artist })}
        />
      )}
      <Rounds options={options} change={change} most={3} />
      {children}
      <TimeLimits options={options} change={change} />
    </>
  );
}

export function TogetherOptionsForm({ options, change, children }: OptionsFormProps<TogetherOptions>) {
  return (
    <>
      <Rounds options={options} change={change} most={4} />
      {children}
      <TimeLimits options={options} change={change} />
    </>
  );
}

export function CrowdOptionsForm({ options, change, children }: OptionsFormProps<CrowdOptions>) {
  return (
    <>
      <Rounds options={options} change={change} most={3} />
      {children}
      <TimeLimits options={options} change={change} returnsPieces={false} />
    </>
  );
}

/** Every way to play has these options. */
type SharedProps = Pick<OptionsFormProps<TogetherOptions>, "options" | "change">;

function Rounds({ options, change, most }: SharedProps & { most: number }) {
  return (
    <Stepper
      label={t("Rounds")}
      value={options.rounds}
      min={1}
      max={most}
      onChange={(rounds) => change({ rounds })}
    />
  );
}

function TimeLimits({ options, change, returnsPieces = true }: SharedProps & { returnsPieces?: boolean }) {
  return (
    <Fold label={t("More options")}>
      <Seconds
        label={t("Time to build")}
        value={options.make_seconds}
        choices={[45, 60, 90, 120, 150, 180, 240, 300, 0]}
        onChange={(make_seconds) => change({ make_seconds })}
      />
      <Seconds
        label={t("Time to guess a shape")}
        value={options.guess_seconds}
        choices={[15, 20, 30, 45, 60, 90, 120, 0]}
        onChange={(guess_seconds) => change({ guess_seconds })}
      />
      {returnsPieces && (
        <Seconds
          label={t("Time to return a piece")}
          value={options.discard_seconds}
          choices={[10, 15, 30, 45, 60, 0]}
          onChange={(discard_seconds) => change({ discard_seconds })}
        />
      )}
    </Fold>
  );
}
