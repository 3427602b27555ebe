/** A room's button for the tunnel. Only whoever started the server fetches its code. */
import { computerSecret } from "../../net/tokens";
import { lazy } from "../lazy";

const Loaded = lazy(async () => (await import("./FarAway")).StatusButton, { part: true });

export function FarAwayButton() {
  return computerSecret.value ? <Loaded /> : null;
}
