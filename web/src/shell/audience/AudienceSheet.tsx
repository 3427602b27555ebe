/** The way in for an audience, and what its link gives away. */
import { isHost } from "../../net/room";
import { Button } from "../../ui/Button";
import { copyLink } from "../../ui/clipboard";
import { Sheet } from "../../ui/Sheet";
import { t } from "../../ui/text";
import { watchLink } from "../entry/watchLink";
import { inviteLink } from "../room/addresses";
import { room } from "../room/current";
import { closeSheet, openSheet } from "../room/sheets";
import { WatcherCount } from "./WatcherCount";

export function AudienceButton() {
  if (!room.value.settings.audience) return null;
  return (
    <Button icon="people" class="audience-button" onClick={() => openSheet(<AudienceSheet />)}>
      {t("Invite an audience")}
      <WatcherCount brief />
    </Button>
  );
}

export function AudienceSheet() {
  return (
    <Sheet title={t("Audience")} onClose={closeSheet}>
      <p>{t("Whoever opens this link guesses along, with no name. They never hold up the game.")}</p>
      <WatcherCount />
      <Button kind="primary" icon="copy" onClick={() => copyLink(watchLink(inviteLink.value))}>
        {t("Copy the audience’s link")}
      </Button>
      {isHost.value && (
        <p class="soft">
          {t(
            "The link has the room’s code in it. To keep strangers from playing, approve names or lock the room.",
          )}
        </p>
      )}
    </Sheet>
  );
}
