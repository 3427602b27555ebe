/** The host's own words: first giving a list, then looking it over and choosing how it is used. */
import { useEffect, useState } from "preact/hooks";
import { act } from "../../net/room";
import { tokenFor } from "../../net/tokens";
import { Button } from "../../ui/Button";
import { Choice, Fold, TextField } from "../../ui/controls";
import { Sheet } from "../../ui/Sheet";
import { locale, t, tn } from "../../ui/text";
import { DownloadLink } from "../DownloadLink";
import { reason } from "../entry/notices";
import { PaperChoice, paper } from "../PrintLinks";
import { room } from "../room/current";
import { closeSheet, DoneButton } from "../room/sheets";
import { GiveWords, startEditing } from "./GiveWords";
import { type Preview, preview, trouble, wanted } from "./preview";
import { Doubts, OtherWays } from "./Questions";
import { fetchWords, type List, wordsPath } from "./requests";
import { isStorageBlocked, nameOf, sameWords, savedAs, saveList } from "./savedLists";
import { shortfall } from "./shortfall";

const SHOWN_AT_ONCE = 300;

export function WordsSheet() {
  const count = room.value.lobby?.own_words ?? 0;
  const [giving, setGiving] = useState<"new" | "edit" | null>(count === 0 ? "new" : null);
  const [isFresh, setIsFresh] = useState(false);

  useEffect(() => {
    if (giving || isFresh) return;
    trouble.value = "";
    void fetchWords().then((answer) => {
      if (!answer.ok) trouble.value = reason(answer);
      else if (!isPreviewed(answer.value)) preview.value = { list: answer.value };
      setIsFresh(answer.ok);
    });
  }, [giving, isFresh]);

  if (giving) {
    const lookOver = (read: Preview) => {
      preview.value = read;
      trouble.value = "";
      setIsFresh(true);
      setGiving(null);
    };
    return (
      <GiveWords
        editing={giving === "edit"}
        onRead={lookOver}
        onClose={count > 0 ? () => setGiving(null) : closeSheet}
      />
    );
  }

  const list = isFresh ? preview.value?.list : undefined;
  const questions = list?.questions ?? [];
  const isReading = wanted.value !== null;
  const edit = (edited: List) => {
    startEditing(edited);
    setGiving("edit");
  };
  return (
    <Sheet
      title={t("Your own words")}
      onClose={closeSheet}
      actions={
        <>
          {trouble.value && (
            <p class="control-error words-error" role="alert">
              {trouble.value}
            </p>
          )}
          <Button disabled={isReading} onClick={() => setGiving("new")}>
            {t("Another list")}
          </Button>
          <DoneButton />
        </>
      }
    >
      <section class="words-read">
        <div class="lobby-heading">
          <h3 aria-live="polite">
            {isReading
              ? t("Reading…")
              : tn(list?.words.length ?? count, "{count} word was read", "{count} words were read")}
          </h3>
          {list && (
            <Button kind="quiet" icon="pencil" disabled={isReading} onClick={() => edit(list)}>
              {t("Edit")}
            </Button>
          )}
        </div>
        {list && <Cards {...list} />}
        <p class="control-hint">{t("Players do not see this list.")}</p>
      </section>
      <Doubts questions={questions} />
      <Use />
      {list && <Name words={list.words} />}
      <OtherWays questions={questions} />
      {list && <Print />}
    </Sheet>
  );
}

/** The room may have been given another list since, from another device. */
function isPreviewed({ words, hints = [] }: List): boolean {
  const list = preview.value?.list;
  return list !== undefined && sameWords(list.words, words) && sameWords(list.hints ?? [], hints);
}

function Cards({ words, hints }: List) {
  const [shown, setShown] = useState(SHOWN_AT_ONCE);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <div class="words-cards" tabIndex={0}>
      <ul aria-label={t("Your own words")}>
        {words.slice(0, shown).map((word, index) => (
          <li key={word} dir="auto">
            {word}
            {hints?.[index] && <small dir="auto">{hints[index]}</small>}
          </li>
        ))}
      </ul>
      {shown < words.length && (
        <Button kind="quiet" onClick={() => setShown(2 * shown)}>
          {t("Show more")}
        </Button>
      )}
    </div>
  );
}

function Use() {
  const { lobby, settings } = room.value;
  const hints = {
    alone: t("Every word in the game comes from your list."),
    mixed: t("Half of the words come from your list, and half from the deck."),
    deck: t("Your list is kept, but the game does not use it."),
  };
  return (
    <Choice
      label={t("Which words are played?")}
      hint={(lobby && shortfall(lobby, settings.words)) ?? hints[settings.words]}
      value={settings.words}
      options={
        [
          { value: "alone", label: t("Mine alone") },
          { value: "mixed", label: t("Mixed") },
          { value: "deck", label: t("Deck alone") },
        ] as const
      }
      onChange={(words) => act({ type: "configure", words })}
    />
  );
}

function Print() {
  const path = `${wordsPath()}.pdf?paper=${paper.value}&language=${locale.value}`;
  return (
    <Fold label={t("Print these words")}>
      <PaperChoice />
      <DownloadLink icon="print" path={path} token={tokenFor(room.value.code) ?? undefined}>
        {t("Download the word cards")}
      </DownloadLink>
    </Fold>
  );
}

function Name({ words }: { words: string[] }) {
  const saved = savedAs(words);
  if (!saved) return null;
  return (
    <TextField
      class="words-name"
      label={t("Remembered for next time as")}
      error={isStorageBlocked.value ? t("This browser has no room to remember the list. Keep a copy.") : null}
      placeholder={nameOf(saved)}
      value={saved.name}
      onChange={(name) => saveList({ ...saved, name })}
    />
  );
}
