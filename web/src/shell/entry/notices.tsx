/** What a page says when it cannot show a room. Each says what to do next. */
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { isOnServersMachine } from "../../net/http";
import type { Refusal } from "../../net/protocol";
import { connectionProblem } from "../../net/room";
import { computerSecret } from "../../net/tokens";
import { isTunnelled } from "../../net/tunnel";
import { announce } from "../../ui/announce";
import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { t } from "../../ui/text";
import { go } from "../route";
import { Page } from "./Page";

export function Notice({
  title,
  text,
  children,
}: {
  title: string;
  text: string;
  children?: ComponentChildren;
}) {
  useEffect(() => announce(title), [title]);
  return (
    <Page>
      <h1>{title}</h1>
      <p>{text}</p>
      {children}
    </Page>
  );
}

/** A refusal in words. One that never reached the server has none of its own. */
export function reason({ message }: Pick<Refusal, "message">): string {
  return message || likelyCause() || t("The server does not answer. Check your Wi-Fi, then try again.");
}

export function whyNotConnected(): string {
  return (
    connectionProblem.value ??
    likelyCause() ??
    t("This is taking a while. Check that you are on the same Wi-Fi as the host.")
  );
}

/** For those whose Wi-Fi is seldom the cause: a guest from afar, and whoever sits at the server. */
export function likelyCause(): string | null {
  if (isTunnelled())
    return t("If you are online, the link may have changed. Keep this page open, and ask the host.");
  if (isOnServersMachine() && computerSecret.value)
    return t("Shapeparty has stopped. Start it again to go on.");
  return null;
}

export function HomeButton({ kind = "quiet" }: { kind?: "quiet" | "primary" }) {
  return (
    <Button kind={kind} onClick={() => go(".")}>
      {t("Go to the start page")}
    </Button>
  );
}

export function Loading() {
  return (
    <div class="page-late">
      <Page>
        <h1>{t("Connecting…")}</h1>
        <div class={classes("page-form", !connectionProblem.value && "page-later")}>
          <p>{whyNotConnected()}</p>
          <HomeButton />
        </div>
      </Page>
    </div>
  );
}

export function Broken() {
  return (
    <Notice
      title={t("This page needs a fresh start")}
      text={t("Part of it did not load. Reload it, and you will be back where you were.")}
    >
      <Button kind="primary" onClick={() => location.reload()}>
        {t("Reload")}
      </Button>
    </Notice>
  );
}

export function NoSuchPage() {
  return (
    <Notice title={t("There is no such page")} text={t("The link may have been cut short.")}>
      <HomeButton kind="primary" />
    </Notice>
  );
}
