/** What the room's settings for order mean for this page. */
import { computed } from "@preact/signals";
import { isHost } from "../../net/room";
import { t } from "../../ui/text";
import { cameByWatchLink } from "../entry/watchLink";
import { isOwner, room } from "../room/current";
import { route } from "../route";

/** Guests go by the name that they type. */
export const choosesNames = computed(() => ["free", "filtered"].includes(room.value.settings.names));

export const mayRename = computed(
  () => isHost.value || (choosesNames.value && room.value.settings.self_rename),
);

/** It came by the audience's link to a room that hides its code, so it is shown no way to play. */
export const isAudienceOnly = computed(
  () => !room.value.settings.show_code && !room.value.you && cameByWatchLink(),
);

export const hidesCode = computed(
  () =>
    !room.value.settings.show_code &&
    (isHost.value || isOwner.value || isAudienceOnly.value || route.value[0] === "tv"),
);

export const roomTitle = computed(
  () => room.value.group ?? (hidesCode.value ? "Shapeparty" : t("Room {code}", { code: room.value.code })),
);
