/** The one sheet that is open over a room. */
import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { Button } from "../../ui/Button";
import { Sheet } from "../../ui/Sheet";
import { t } from "../../ui/text";

const opened = signal<VNode | null>(null);

export function openSheet(sheet: VNode): void {
  opened.value = sheet;
}

export function closeSheet(): void {
  opened.value = null;
}

export function OpenSheet() {
  return opened.value;
}

interface Question {
  title: string;
  text: string;
  /** The label of the button that does it. */
  verb: string;
  onConfirm: () => void;
}

/** Asks before something that cannot be undone. */
export function askFirst({ title, text, verb, onConfirm }: Question): void {
  const confirm = () => {
    closeSheet();
    onConfirm();
  };
  openSheet(
    <Sheet
      title={title}
      onClose={closeSheet}
      actions={
        <>
          <Button onClick={closeSheet}>{t("Cancel")}</Button>
          <Button kind="danger" onClick={confirm}>
            {verb}
          </Button>
        </>
      }
    >
      <p>{text}</p>
    </Sheet>,
  );
}

/** Closes a sheet whose changes have taken effect already. */
export function DoneButton() {
  return (
    <Button kind="secondary" onClick={closeSheet}>
      {t("Done")}
    </Button>
  );
}
