/** Says when the line is slow or down, or the server is newer than the page. Nothing shifts for it. */
import { useLayoutEffect, useRef } from "preact/hooks";
import { awaitsAnswer, slowActions } from "../../net/outbox";
import { connectionProblem, outdated, status } from "../../net/room";
import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { isTableScreen } from "../../ui/device";
import { Icon } from "../../ui/Icon";
import { dialogsOpened } from "../../ui/modal";
import { t } from "../../ui/text";
import { likelyCause } from "../entry/notices";
import { NewLinkButton } from "./NewLink";
import "./Banner.css";

export function Banner() {
  const layer = useRef<HTMLDivElement>(null);
  // Only a popover shows above a dialog, and only if it was opened later.
  useLayoutEffect(() => {
    const element = layer.current;
    if (typeof element?.showPopover !== "function") return;
    element.popover = "manual";
    element.showPopover();
    return () => {
      element.popover = null;
    };
  }, [dialogsOpened.value]);

  return (
    <div ref={layer} class="banner-layer" role="status">
      <News />
    </div>
  );
}

function News() {
  const isSlow = slowActions.value.length > 0;
  if (status.value === "lost")
    return (
      <div class={classes("banner banner-lost paper", !isSlow && "banner-patient")}>
        <Icon name="wifi" />
        <p>
          <strong>{t("Connection lost. Trying again…")}</strong>
          <small>{connectionProblem.value ?? likelyCause() ?? advice()}</small>
        </p>
        <NewLinkButton />
      </div>
    );
  if (isSlow)
    return (
      <div class="banner banner-lost banner-sending paper">
        <strong>{t("Sending…")}</strong>
      </div>
    );
  if (!outdated.value) return null;
  return (
    <div class="banner paper">
      <p>{t("Shapeparty has been updated. Reload to play on: your place is kept.")}</p>
      <Button kind="secondary" onClick={() => location.reload()}>
        {t("Reload")}
      </Button>
    </div>
  );
}

function advice(): string {
  if (awaitsAnswer.value) return t("Your last tap is not sent yet. Is your Wi-Fi on?");
  return isTableScreen.value
    ? t("Is this screen on the network?")
    : t("Your place is kept. Is your Wi-Fi on?");
}
