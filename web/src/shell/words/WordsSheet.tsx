/** The host's own words: first giving a list, then looking it over and choosing how it is used. */
import { useEffect, useState } from "preact/hooks";
import { act } from "../../net/room";
import { Button } from "../../ui/Button";
import { Choice, TextField } from "../../ui/controls";
import { Sheet } from "../../ui/Sheet";
import { t, tn } from "../../ui/text";
import { reason } from "../entry/notices";
import { room } from "../room/current";
import { closeSheet } from "../room/sheets";
import { GiveWords, startEditing } from "./GiveWords";
import { fetchWords } from "./requests";
import { isStorageBlocked, nameOf, savedAs, saveList } from "./savedLists";
import { shortfall } from "./shortfall";

const SHOWN_AT_ONCE = 300;

export function WordsSheet() {
  const count = room.value.lobby?.own_words ?? 0;
  const [giving, setGiving] = useState<"new" | "edit" | null>(count === 0 ? "new" : null);
  const [words, setWords] = useState<string[] | null>(null);
  const [trouble, setTrouble] = useState("");

  useEffect(() => {
    if (giving || words) return;
    void fetchWords().then((answer) =>
      answer.ok ? setWords(answer.value.words) : setTrouble(reason(answer)),
    );
  }, [giving, words]);

  if (giving) {
    const lookOver = (read: string[]) => {
      setWords(read);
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

  const edit = (list: string[]) => {
    startEditing(list);
    setGiving("edit");
  };
  return (
    <Sheet
      title={t("Your own words")}
      onClose={closeSheet}
      actions={
        <>
          <Button onClick={() => setGiving("new")}>{t("Another list")}</Button>
          <Button kind="secondary" onClick={closeSheet}>
            {t("Done")}
          </Button>
        </>
      }
    >
      <section class="words-read">
        <div class="lobby-heading">
          <h3>{tn(words?.length ?? count, "{count} word was read", "{count} words were read")}</h3>
          {words && (
            <Button kind="quiet" icon="pencil" onClick={() => edit(words)}>
              {t("Edit")}
            </Button>
          )}
        </div>
        {words && <Cards words={words} />}
        <p class="control-hint">{words || !trouble ? t("Players do not see this list.") : trouble}</p>
      </section>
      <Use />
      {words && <Name words={words} />}
    </Sheet>
  );
}

function Cards({ words }: { words: string[] }) {
  const [shown, setShown] = useState(SHOWN_AT_ONCE);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <div class="words-cards" tabIndex={0}>
      <ul aria-label={t("Your own words")}>
        {words.slice(0, shown).map((word) => (
          <li key={word} dir="auto">
            {word}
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
      onChange={(name) => saveList({ name, words })}
    />
  );
}
