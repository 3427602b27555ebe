/** A modal sheet: it rises from the bottom of a phone, and is centred elsewhere. Render it to open it. */
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "./Button";
import { followKeyboard } from "./keyboard";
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
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();

  useLayoutEffect(() => {
    const element = dialog.current;
    if (!element) return;
    element.showModal();
    const stopFollowing = followKeyboard(element);
    return () => {
      stopFollowing();
      element.close();
    };
  }, []);

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape does what a click on the backdrop does
    <dialog
      ref={dialog}
      class="sheet"
      aria-labelledby={titleId}
      onCancel={(event) => event.target === dialog.current && onClose()}
      onClick={(event) => event.target === dialog.current && onClose()}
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
