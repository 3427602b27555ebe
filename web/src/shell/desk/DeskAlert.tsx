/** Calls the host to names and shapes that wait. They show only after a tap, as the screen may be a projector. */
import { computed } from "@preact/signals";
import { Button } from "../../ui/Button";
import { tn } from "../../ui/text";
import { room } from "../room/current";
import { openSheet } from "../room/sheets";
import { NamesSheet } from "./NamesSheet";
import { ShapesSheet } from "./ShapesSheet";
import "./Desk.css";

/** Shapes go first, since a table waits for them. */
export const deskCall = computed(() => {
  const { shapes = [], waiting = [] } = room.value.desk ?? {};
  if (shapes.length > 0) {
    const label = tn(shapes.length, "Look at {count} shape", "Look at {count} shapes");
    return { label, count: shapes.length, icon: "eye" as const, Sheet: ShapesSheet };
  }
  if (waiting.length === 0) return null;
  const label = tn(waiting.length, "Approve {count} name", "Approve {count} names");
  return { label, count: waiting.length, icon: "people" as const, Sheet: NamesSheet };
});

/** In a bar it is `brief`. */
export function DeskAlert({ brief = false }: { brief?: boolean }) {
  if (!deskCall.value) return null;
  const { label, count, icon, Sheet } = deskCall.value;
  return (
    <Button
      kind="secondary"
      class={brief ? "desk-alert-brief" : "desk-alert"}
      icon={icon}
      aria-label={label}
      data-meaning={icon}
      onClick={() => openSheet(<Sheet />)}
    >
      {brief ? count : label}
    </Button>
  );
}
