import type { RoomKind } from "../../net/protocol";
import { preference } from "../../ui/preference";

/** For this browser's next room. A teacher who chose a class once finds it chosen. */
export const roomKind = preference<RoomKind>("room-kind", ["friends", "class", "stream"], "friends");
