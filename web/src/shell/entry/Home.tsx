/** The start pages: one for people, one for a TV. */
import { useState } from "preact/hooks";
import { createRoom } from "../../net/http";
import { keepToken } from "../../net/tokens";
import { Button } from "../../ui/Button";
import { landscape, useTableScreen } from "../../ui/device";
import { t } from "../../ui/text";
import { toast } from "../../ui/toast";
import { GameCard } from "../art/GameCard";
import { PlayNow } from "../bots/PlayNow";
import { PrintLinks } from "../PrintLinks";
import { go } from "../route";
import { CodeForm } from "./CodeForm";
import { reason } from "./notices";
import { Page } from "./Page";
import { markVisit } from "./visit";

export function Home() {
  const [busy, setBusy] = useState(false);

  async function makeRoom() {
    if (busy) return;
    setBusy(true);
    const answer = await createRoom();
    setBusy(false);
    if (!answer.ok) return toast(reason(answer));
    const { code, token } = answer.value;
    go(`rooms/${code}`);
    keepToken(code, token);
    markVisit("new_owner");
  }

  return (
    <Page
      lead={<h1>{t("Strike a pose. Build a shape. Let your friends guess.")}</h1>}
      more={
        <>
          <GameCard game="figurata" />
          <GameCard game="shapely" />
        </>
      }
    >
      <Button kind="primary" icon="plus" onClick={makeRoom}>
        {t("Make a room")}
      </Button>
      <CodeForm page="rooms" />
      <PlayNow />
      <Button kind="quiet" icon="tv" onClick={() => go("tv")}>
        {t("Show a room on this TV")}
      </Button>
      <PrintLinks />
    </Page>
  );
}

export function TvHome() {
  useTableScreen(landscape.value);
  return (
    <Page>
      <h1>{t("Which room should this screen show?")}</h1>
      <CodeForm page="tv" />
      <p class="soft">{t("No room yet? Open this address without “/tv” on a phone, and make one.")}</p>
    </Page>
  );
}
