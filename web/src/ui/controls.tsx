/** Form controls, each with its label: native inputs underneath, so keyboards and screen readers work. */
import type { ComponentChildren, ComponentProps } from "preact";
import { useId } from "preact/hooks";
import { IconButton } from "./Button";
import { classes } from "./classes";
import { Icon, type IconName } from "./Icon";
import { t } from "./text";
import "./controls.css";

interface Control<T> {
  label: string;
  hint?: string;
  value: T;
  onChange: (value: T) => void;
}

interface Option<T> {
  value: T;
  label: string;
}

type InputProps = Pick<
  ComponentProps<"input">,
  "autocapitalize" | "autocomplete" | "autofocus" | "enterkeyhint" | "inputMode" | "onBlur" | "placeholder"
> & { secret?: boolean };

export function TextField(props: Control<string> & InputProps & { error?: string | null; class?: string }) {
  const { label, hint, value, onChange, error, class: extra, secret, ...rest } = props;
  const id = useId();
  return (
    <div class={classes("text-field", extra)}>
      <label for={id}>{label}</label>
      <input
        id={id}
        {...(secret ? { type: "password" } : { type: "text" })}
        dir="auto"
        spellcheck={false}
        // In lower case it would set Safari’s property, to which "off" is true.
        autoCorrect="off"
        value={value}
        aria-invalid={Boolean(error)}
        aria-describedby={`${id}-note`}
        onInput={(event) => onChange(event.currentTarget.value)}
        {...rest}
      />
      <div id={`${id}-note`} class="text-field-note">
        {error ? (
          <p class="control-error" role="alert">
            {error}
          </p>
        ) : (
          hint && <p class="control-hint">{hint}</p>
        )}
      </div>
    </div>
  );
}

export function Switch({ label, hint, value, onChange }: Control<boolean>) {
  const id = useId();
  return (
    <label class="control-row">
      <span>
        <span id={id}>{label}</span>
        <span id={`${id}-hint`} class="control-hint">
          {hint}
        </span>
      </span>
      <input
        class="switch"
        type="checkbox"
        role="switch"
        checked={value}
        aria-checked={value}
        aria-labelledby={id}
        aria-describedby={`${id}-hint`}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </label>
  );
}

/** One of a few, all in sight. */
export function Choice<T>(
  props: Control<T> & { options: readonly (Option<T> & { art?: ComponentChildren })[] },
) {
  const name = useId();
  return (
    <fieldset class="choice">
      <legend>{props.label}</legend>
      <div class="choice-options">
        {props.options.map((option) => (
          <label key={option.label} class="choice-option paper">
            <input
              class="covering-input"
              type="radio"
              name={name}
              checked={option.value === props.value}
              onChange={() => props.onChange(option.value)}
            />
            {option.art}
            {option.label}
          </label>
        ))}
      </div>
      {props.hint && <p class="control-hint">{props.hint}</p>}
    </fieldset>
  );
}

/** One of many. With an `icon`, only a screen reader gets the label. */
export function Select<T>({
  label,
  icon,
  value,
  options,
  onChange,
}: Control<T> & { icon?: IconName; options: readonly Option<T>[] }) {
  const id = useId();
  return (
    <div class="control-row">
      <label for={id}>
        {icon && <Icon name={icon} />}
        <span class={icon && "visually-hidden"}>{label}</span>
      </label>
      <span class="select">
        <select
          id={id}
          onChange={(event) => {
            const option = options[event.currentTarget.selectedIndex];
            if (option) onChange(option.value);
          }}
        >
          {options.map((option) => (
            <option key={option.label} selected={option.value === value}>
              {option.label}
            </option>
          ))}
        </select>
        <Icon name="down" />
      </span>
    </div>
  );
}

export function Stepper({
  label,
  value,
  min,
  max,
  onChange,
}: Control<number> & { min: number; max: number }) {
  const id = useId();
  return (
    <fieldset class="control-row" aria-labelledby={id}>
      <span id={id}>{label}</span>
      <span class="stepper">
        <IconButton
          icon="minus"
          label={t("Fewer")}
          disabled={value <= min}
          data-repeats
          onClick={() => onChange(value - 1)}
        />
        <output>{value}</output>
        <IconButton
          icon="plus"
          label={t("More")}
          disabled={value >= max}
          data-repeats
          onClick={() => onChange(value + 1)}
        />
      </span>
    </fieldset>
  );
}

/** Folds away what few people need. */
export function Fold({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    <details
      class="fold"
      onToggle={({ currentTarget }) =>
        currentTarget.open && currentTarget.scrollIntoView({ block: "nearest" })
      }
    >
      <summary>
        <Icon name="next" />
        {label}
      </summary>
      <div class="fold-body">{children}</div>
    </details>
  );
}
