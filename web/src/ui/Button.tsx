/** Buttons of cut paper. A screen has at most one `primary`, which is its main button. */
import type { ComponentChildren, ComponentProps } from "preact";
import { classes } from "./classes";
import { Icon, type IconName } from "./Icon";
import "./Button.css";

interface Look {
  kind?: "primary" | "secondary" | "plain" | "quiet" | "danger";
  icon?: IconName;
  class?: string;
  children?: ComponentChildren;
}
type ButtonProps = Look & Omit<ComponentProps<"button">, keyof Look>;

function look({ kind = "plain", class: extra }: Look): string {
  return classes("button", `button-${kind}`, kind !== "quiet" && "paper", extra);
}

export function Button({ kind, icon, class: extra, children, ...rest }: ButtonProps) {
  return (
    <button type="button" class={look({ kind, class: extra })} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

export function IconButton({ label, class: extra, ...rest }: ButtonProps & { label: string }) {
  return <Button class={classes("button-icon", extra)} aria-label={label} title={label} {...rest} />;
}

export function LinkButton(
  props: Look & { href: string; newTab?: boolean; onClick?: (event: Event) => void },
) {
  return (
    <a
      class={look(props)}
      href={props.href}
      target={props.newTab ? "_blank" : undefined}
      onClick={props.onClick}
    >
      {props.icon && <Icon name={props.icon} />}
      {props.children}
    </a>
  );
}
