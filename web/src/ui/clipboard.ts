import { t } from "./text";
import { toast } from "./toast";

export async function copyLink(link: string): Promise<void> {
  toast((await copy(link)) ? t("Link copied.") : t("This browser cannot copy. The link is {link}", { link }));
}

/** Copies text, and tells whether it could. Plain http has no clipboard API, so there it copies a selection. */
export async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copySelection(text);
  }
}

function copySelection(text: string): boolean {
  const focused = document.activeElement;
  const field = Object.assign(document.createElement("textarea"), {
    value: text,
    readOnly: true,
    className: "visually-hidden",
  });
  // Whatever is outside an open dialog cannot be selected.
  (document.querySelector("dialog[open]") ?? document.body).append(field);
  field.focus({ preventScroll: true });
  field.setSelectionRange(0, text.length);
  const copied = document.execCommand("copy");
  field.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return copied;
}
