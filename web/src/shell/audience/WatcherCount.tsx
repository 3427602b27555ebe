/** How many watch without a name. It is not announced, since it may change twice a second. */
import { Icon } from "../../ui/Icon";
import { locale, tn } from "../../ui/text";
import { room } from "../room/current";
import "./audience.css";

const watching = (count: number): string => tn(count, "{count} is watching", "{count} are watching");

/** `brief` shows the number alone. */
export function WatcherCount({ brief = false }: { brief?: boolean }) {
  const { watchers } = room.value;
  if (!watchers) return null;
  return (
    <span class="watcher-count" role="img" aria-label={watching(watchers)}>
      <Icon name="eye" />
      {brief ? watchers.toLocaleString(locale.value) : watching(watchers)}
    </span>
  );
}
