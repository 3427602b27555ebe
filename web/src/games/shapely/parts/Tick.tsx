import { Icon } from "../../../ui/Icon";
import "./Tick.css";

/** A sticker on somebody whom nobody waits for any more. */
export function Tick({ label }: { label: string }) {
  return (
    <span class="shapely-tick" role="img" aria-label={label}>
      <Icon name="check" />
    </span>
  );
}
