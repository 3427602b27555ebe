/** Pasting a list, uploading one, or taking one that this browser remembers. */
import { type Signal, signal } from "@preact/signals";
import { useId, useRef, useState } from "preact/hooks";
import { Button, IconButton } from "../../ui/Button";
import { Sheet } from "../../ui/Sheet";
import { deckWord, t, tn } from "../../ui/text";
import { reason } from "../entry/notices";
import { type Source, sendWords } from "./requests";
import { forget, nameOf, type SavedList, savedAs, savedLists, saveList } from "./savedLists";

/** `replaces` is the list being edited. */
type Draft = Signal<{ text: string; replaces?: SavedList }>;

// They outlast the sheet, so that a slip of the thumb loses nothing. A new list never takes an edit's place.
const newList: Draft = signal({ text: "" });
const editedList: Draft = signal({ text: "" });

export function startEditing(words: string[]): void {
  const quoted = (word: string) => (/[,;:|，、；،]/.test(word) ? `"${word.replaceAll('"', '""')}"` : word);
  const replaces = savedAs(words);
  const isResumed = replaces && replaces.words === editedList.value.replaces?.words;
  if (!isResumed) editedList.value = { text: words.map(quoted).join("\n"), replaces };
}

function keep(source: Source, words: string[], draft: Draft): void {
  const replaces = typeof source === "string" ? draft.value.replaces : undefined;
  const fileName = source instanceof File ? source.name.replace(/\.\w+$/, "") : "";
  const name = (savedAs(words) ?? replaces)?.name ?? fileName;
  if (replaces) forget(replaces.words);
  saveList({ name, words });
  if (typeof source === "string") draft.value = { text: "" };
}

interface Props {
  /** Shows the list that `startEditing` was given. */
  editing: boolean;
  onRead: (words: string[]) => void;
  onClose: () => void;
}

export function GiveWords({ editing, onRead, onClose }: Props) {
  const draft = editing ? editedList : newList;
  const id = useId();
  const picker = useRef<HTMLInputElement>(null);
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState("");

  async function send(source: Source): Promise<void> {
    setBusy(true);
    setError("");
    const answer = await sendWords(source);
    setBusy(false);
    if (!answer.ok) return setError(reason(answer));
    keep(source, answer.value.words, draft);
    onRead(answer.value.words);
  }

  async function upload(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (file) await send(file);
    // Otherwise the same file, once mended, could not be chosen again.
    input.value = "";
  }

  const { text, replaces } = draft.value;
  return (
    <Sheet
      title={t("Your own words")}
      onClose={onClose}
      actions={
        <>
          {error && (
            <p class="control-error words-error" role="alert">
              {error}
            </p>
          )}
          <Button class="words-upload" icon="upload" disabled={busy} onClick={() => picker.current?.click()}>
            {t("Upload a file")}
          </Button>
          <Button kind="secondary" disabled={busy || !text.trim()} onClick={() => send(text)}>
            {busy ? t("Reading…") : t("Use these words")}
          </Button>
        </>
      }
    >
      <div class="text-field words-paste">
        <label for={id}>{t("Type or paste words, one a line")}</label>
        <textarea
          id={id}
          dir="auto"
          rows={6}
          autocapitalize="none"
          placeholder={["dragon", "lighthouse", "umbrella"].map(deckWord).join("\n")}
          value={text}
          onInput={({ currentTarget: { value } }) => {
            draft.value = { text: value, replaces: value ? replaces : undefined };
          }}
        />
        <p class="control-hint">{t("Or upload a .txt, .csv, .tsv or .xlsx file.")}</p>
        <input
          ref={picker}
          type="file"
          hidden
          accept=".txt,.csv,.tsv,.xlsx,text/*"
          onChange={(event) => upload(event.currentTarget)}
        />
      </div>
      {savedLists.value.length > 0 && <SavedLists busy={busy} onPick={send} />}
    </Sheet>
  );
}

function SavedLists({ busy, onPick }: { busy: boolean; onPick: (words: string[]) => void }) {
  const [doomed, setDoomed] = useState<SavedList | null>(null);
  return (
    <section class="words-shelf">
      <h3>{t("Lists that this browser remembers")}</h3>
      <ul>
        {savedLists.value.map((list, index) => {
          const name = nameOf(list);
          return (
            <li key={index}>
              <Button disabled={busy} onClick={() => onPick(list.words)}>
                <bdi>{name}</bdi>
                <small>{tn(list.words.length, "{count} word", "{count} words")}</small>
              </Button>
              {doomed === list ? (
                <Button kind="danger" onClick={() => forget(list.words)}>
                  {t("Forget it")}
                </Button>
              ) : (
                <IconButton
                  kind="quiet"
                  icon="trash"
                  label={t("Forget {name}", { name })}
                  onClick={() => setDoomed(list)}
                />
              )}
            </li>
          );
        })}
      </ul>
    </section>
  );
}
