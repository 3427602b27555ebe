/** A short note at the top of the screen that goes by itself, such as why an action was refused. */
import "./toast.css";

const SHOWN_MS = 4500;

let shown: HTMLElement | undefined;

export function toast(text: string): void {
  shown?.remove();
  const note = document.createElement("p");
  note.className = "toast";
  note.setAttribute("role", "alert");
  note.textContent = text;
  // Only a popover shows above an open dialog. Without them, the note goes inside the dialog.
  const parent = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  parent.append(note);
  if (typeof note.showPopover === "function") {
    note.popover = "manual";
    note.showPopover();
  }
  shown = note;
  setTimeout(() => note.remove(), SHOWN_MS);
}
