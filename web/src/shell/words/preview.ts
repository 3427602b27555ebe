/** The list that was last read from a file or pasted, which the host can have read another way. */
import { signal } from "@preact/signals";
import type { Question, WordList } from "../../net/protocol";
import { reason } from "../entry/notices";
import { type Choices, sendUpload, type Upload } from "./requests";
import { forget, savedAs, saveList } from "./savedLists";

export interface Preview {
  list: WordList;
  /** Missing for a list that was read some other time. */
  upload?: Upload;
  /** Whether the browser remembers the list only because of this reading. */
  isNew?: boolean;
}

export const preview = signal<Preview | null>(null);
/** What was tapped, until the server has read the list that way. */
export const wanted = signal<Choices | null>(null);
export const trouble = signal("");

/** A choice is void once an earlier one has changed the table. */
export function withChoice(choices: Choices, topic: Question["topic"], way: string): Choices {
  const { encoding, sheet, hints } = choices;
  const keepsHints = hints && hints !== "no" ? "yes" : undefined;
  const kept = topic === "sheet" || topic === "separator" ? { encoding, sheet, hints: keepsHints } : choices;
  const all = { ...kept, ...(topic === "column" && { hints: keepsHints }), [topic]: way };
  return Object.fromEntries(Object.entries(all).filter(([, value]) => value));
}

/** One request at a time, so that the last tap is the one that holds. */
export async function choose(topic: Question["topic"], way: string): Promise<void> {
  const isReading = wanted.value !== null;
  wanted.value = withChoice(wanted.value ?? preview.value?.upload?.choices ?? {}, topic, way);
  trouble.value = "";
  if (isReading) return;
  for (let choices: Choices | null = null; choices !== wanted.value; ) {
    choices = wanted.value;
    await readAgain(choices);
  }
  wanted.value = null;
}

async function readAgain(choices: Choices): Promise<void> {
  const before = preview.value;
  if (!before?.upload) return;
  const upload = { ...before.upload, choices };
  const answer = await sendUpload(upload);
  trouble.value = answer.ok ? "" : reason(answer);
  if (!answer.ok) return;
  const { words, hints } = answer.value;
  const name = (savedAs(words) ?? savedAs(before.list.words))?.name ?? "";
  if (before.isNew) forget(before.list.words);
  preview.value = { list: answer.value, upload, isNew: !savedAs(words) };
  saveList({ name, words, hints });
}
