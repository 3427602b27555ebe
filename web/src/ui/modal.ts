/** What every `<dialog>` shares: it is open while it is rendered, and Escape and Back close it. */
import { signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { closeOnBack } from "./back";

/** Counts every opening, for what must stay above all dialogs. */
export const dialogsOpened = signal(0);

/** Spread the result on the dialog. */
export function useModal(onClose: () => void) {
  const ref = useRef<HTMLDialogElement>(null);
  const close = useRef(onClose);
  close.current = onClose;

  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    dialogsOpened.value = dialogsOpened.peek() + 1;
    const forget = closeOnBack(() => close.current());
    return () => {
      forget();
      dialog?.close();
    };
  }, []);

  return { ref, onCancel: (event: Event) => event.target === ref.current && onClose() };
}
