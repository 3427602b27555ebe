/** Says when the line is down or the server is newer than the page. It lies over the screen: nothing shifts. */
import { outdated, status } from "../../net/room";
import { Button } from "../../ui/Button";
import { isTableScreen } from "../../ui/device";
import { Icon } from "../../ui/Icon";
import { t } from "../../ui/text";
import "./Banner.css";

export function Banner() {
  return (
    <div role="status">
      {status.value === "lost" ? (
        <div class="banner banner-lost paper">
          <Icon name="wifi" />
          <p>
            <strong>{t("Connection lost. Trying again…")}</strong>
            <br />
            {isTableScreen.value
              ? t("Is this screen on the network?")
              : t("Your place is kept. Is your Wi-Fi on?")}
          </p>
        </div>
      ) : (
        outdated.value && (
          <div class="banner paper">
            <p>{t("Shapeparty has been updated. Reload to play on: your place is kept.")}</p>
            <Button kind="secondary" onClick={() => location.reload()}>
              {t("Reload")}
            </Button>
          </div>
        )
      )}
    </div>
  );
}
