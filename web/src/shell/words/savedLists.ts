/** The word lists that this browser remembers, the latest first. A list is known by its words. */
import { signal } from "@preact/signals";
import { recall, remember } from "../../browser/storage";

export interface SavedList {
  name: string;
  words: string[];
  /** One for each word. Lists without any lack it. */
  hints?: string[];
}

const KEY = "word-lists";

function isList(value: Partial<SavedList> | null): value is SavedList {
  return typeof value?.name === "string" && Array.isArray(value.words);
}

function stored(): SavedList[] {
  try {
    return JSON.parse(recall(KEY) ?? "[]").filter(isList);
  } catch {
    return [];
  }
}

export const savedLists = signal(stored());
/** True when the browser's storage is blocked or full. */
export const isStorageBlocked = signal(false);

/** A list that has no name goes by its first words. */
export function nameOf({ name, words }: SavedList): string {
  return name.trim() || words.slice(0, 3).join(", ");
}

export function sameWords(some: readonly string[], others: readonly string[]): boolean {
  return some.length === others.length && some.every((word, index) => word === others[index]);
}

export function savedAs(words: readonly string[]): SavedList | undefined {
  return savedLists.value.find((list) => sameWords(list.words, words));
}

/** It reads the storage afresh, since another tab may have added a list. */
function without(words: readonly string[]): SavedList[] {
  return stored().filter((list) => !sameWords(list.words, words));
}

function store(lists: SavedList[]): void {
  savedLists.value = lists;
  isStorageBlocked.value = !remember(KEY, JSON.stringify(lists));
}

export function saveList(list: SavedList): void {
  store([list, ...without(list.words)]);
}

export function forget(words: readonly string[]): void {
  store(without(words));
}
