/** Offers each game as a PDF, in the reader's language and on the paper that their region uses. */

import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { Button } from "../ui/Button";
import { Choice } from "../ui/controls";
import { Sheet } from "../ui/Sheet";
import { locale, t } from "../ui/text";
import { DownloadLink } from "./DownloadLink";
import { GAMES } from "./gameList";

const LETTER_REGIONS = /-(US|CA|MX|PH|CL|CO|VE|CR|GT|PR)\b/i;

export const paper = signal(LETTER_REGIONS.test(navigator.language) ? "letter" : "a4");

export function PaperChoice() {
  return (
    <Choice
      label={t("Paper")}
      value={paper.value}
      onChange={(size) => {
        paper.value = size;
      }}
      options={[
        { value: "a4", label: "A4" },
        { value: "letter", label: "US Letter" },
      ]}
    />
  );
}

export function PrintLinks() {
  const [open, setOpen] = useState(false);
  const pdf = (game: string) => `api/print/${game}.pdf?paper=${paper.value}&language=${locale.value}`;

  return (
    <>
      <Button kind="quiet" icon="print" onClick={() => setOpen(true)}>
        {t("Print the games")}
      </Button>
      {open && (
        <Sheet title={t("Print the games")} onClose={() => setOpen(false)}>
          <p>{t("Each PDF has the rules and every part to cut out, for a table with no screens.")}</p>
          <PaperChoice />
          {GAMES.filter(({ printable }) => printable).map((game) => (
            <DownloadLink key={game.name} kind="secondary" path={pdf(game.name)}>
              {t("Download {game}", { game: game.title() })}
            </DownloadLink>
          ))}
        </Sheet>
      )}
    </>
  );
}
