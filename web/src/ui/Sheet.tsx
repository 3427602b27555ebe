/** A modal sheet: it rises from the bottom of a phone, and is centred elsewhere. Render it to open it. */
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect } from "preact/hooks";
import { IconButton } from "./Button";
import { followKeyboard } from "./keyboard";
import { useModal } from "./modal";
import { t } from "./text";
import "./Sheet.css";

interface Props {
  title: string;
  onClose: () => void;
  /** Buttons that stay in sight while the rest scrolls. */
  actions?: ComponentChildren;
  children?: ComponentChildren;
}

export function Sheet({ title, onClose, actions, children }: Props) {
  const modal = useModal(onClose);
  const titleId = useId();
  useLayoutEffect(() => (modal.ref.current ? followKeyboard(modal.ref.current) : undefined), []);

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape does what a click on the backdrop does
    <dialog
      {...modal}
      class="sheet"
      aria-labelledby={titleId}
      data-meaning={title}
      onClick={(event) => event.target === event.currentTarget && onClose()}
    >
      <div class="sheet-head">
        <h2 id={titleId}>{title}</h2>
        <IconButton kind="quiet" icon="close" label={t("Close")} onClick={onClose} />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div class="sheet-body" tabIndex={0}>
        {children}
      </div>
      {actions && <div class="sheet-actions">{actions}</div>}
    </dialog>
  );
}
