/** The page of whoever started the server: its addresses, what it holds, a backup, and Quit. */
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Overview } from "../../net/protocol";
import { computerSecret } from "../../net/tokens";
import { Button } from "../../ui/Button";
import { t } from "../../ui/text";
import { DownloadLink } from "../DownloadLink";
import { HomeButton, Loading, Notice, reason } from "../entry/notices";
import { HomeLink } from "../entry/Page";
import { QrCode } from "../lobby/QrCode";
import { LanguageSelect } from "../menu/LanguageSelect";
import { spoken } from "../room/addresses";
import { askFirst, closeSheet, OpenSheet } from "../room/sheets";
import { go } from "../route";
import { FarAwayPanel } from "./FarAway";
import { Albums, Rooms } from "./lists";
import { overview, refresh, useOverview } from "./overview";
import { computerCommand } from "./requests";
import "./ComputerPage.css";

export function ComputerPage() {
  const [hasQuit, setHasQuit] = useState(false);
  if (hasQuit)
    return (
      <Notice
        title={t("Shapeparty has stopped")}
        text={t("You can close this tab. Your rooms and albums will be there when you start it again.")}
      />
    );
  if (!computerSecret.value)
    return (
      <Notice
        title={t("This page is for whoever started Shapeparty.")}
        text={t(
          "If that is you, start it once more, and the browser that opens is let in. On a server, “shapeparty computer-link” prints a link.",
        )}
      >
        <HomeButton kind="primary" />
      </Notice>
    );
  return <Loaded onQuit={() => setHasQuit(true)} />;
}

function Loaded({ onQuit }: { onQuit: () => void }) {
  useOverview();
  useLayoutEffect(() => closeSheet, []);
  const answer = overview.value;
  if (!answer) return <Loading />;
  if (!answer.ok)
    return (
      <Notice title={t("This computer")} text={reason(answer)}>
        <Button kind="primary" onClick={refresh}>
          {t("Try again")}
        </Button>
      </Notice>
    );
  const held = answer.value;
  return (
    <main class="computer">
      <div class="computer-head">
        <HomeLink />
        <h1>{t("This computer")}</h1>
        <Button kind="secondary" icon="play" onClick={() => go(".")}>
          {t("Play")}
        </Button>
        <Button icon="power" onClick={() => askToQuit(onQuit)}>
          {t("Quit")}
        </Button>
      </div>
      <div class="computer-column">
        <Part title={t("Addresses")}>
          <Addresses addresses={held.addresses} />
        </Part>
        <Part title={t("Invite people far away")}>
          <FarAwayPanel />
        </Part>
      </div>
      <div class="computer-column">
        <Part title={t("Rooms")}>
          <Rooms {...held} />
        </Part>
        <Part title={t("Albums")}>
          <Albums {...held} />
        </Part>
        <Part title={t("Backup")}>
          <Backup folder={held.folder} />
        </Part>
      </div>
      <div class="computer-foot">
        <p class="soft">{t("Version {version}", { version: held.version })}</p>
        <LanguageSelect bare />
      </div>
      <OpenSheet />
    </main>
  );
}

function Part({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="computer-part">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

function Addresses({ addresses: [likeliest, ...others] }: Pick<Overview, "addresses">) {
  if (!likeliest) return <p>{t("This computer is on no network, so phones cannot reach it.")}</p>;
  return (
    <div class="computer-addresses paper">
      <QrCode link={likeliest} />
      <div>
        <p>{t("Scan, or go to")}</p>
        <strong>{spoken(likeliest)}</strong>
        {others.length > 0 && <p>{t("If that fails, try")}</p>}
        {others.map((address) => (
          <p key={address}>{spoken(address)}</p>
        ))}
      </div>
    </div>
  );
}

function Backup({ folder }: Pick<Overview, "folder">) {
  if (folder === null) return <p>{t("The data is in PostgreSQL, which has its own tools for backups.")}</p>;
  return (
    <>
      <p>{t("One file with all rooms, word lists and albums. They are kept in {folder}", { folder })}</p>
      <DownloadLink icon="download" path="api/computer/backup" token={computerSecret.value ?? undefined}>
        {t("Download a backup")}
      </DownloadLink>
    </>
  );
}

function askToQuit(onQuit: () => void): void {
  askFirst({
    title: t("Quit Shapeparty?"),
    text: t("Every game stops where it is, and goes on when you start Shapeparty again."),
    verb: t("Quit"),
    onConfirm: async () => (await computerCommand("/quit", "POST")) && onQuit(),
  });
}
