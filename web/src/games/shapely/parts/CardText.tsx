import { t } from "../../../ui/text";
import { Word } from "../../../ui/Word";
import { Hint } from "./Hint";

/** What a card says: its word, or its hint while it is turned over. A screen reader then gets both. */
export function CardText({ word, hint }: { word: string; hint?: string | null | false }) {
  if (!hint) return <Word text={word} />;
  return (
    <>
      <span class="visually-hidden">{t("Hint for “{word}”:", { word })} </span>
      <Hint text={hint} />
    </>
  );
}
