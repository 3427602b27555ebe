/** Translation by the English text, as in gettext. A component that calls `t` follows the language. */
import catalogues from "virtual:catalogues";
import { computed, signal } from "@preact/signals";
import { preference } from "./preference";

/** Each entry is under its English text, and lists its one translation or its plural forms. */
interface Translation {
  words: Record<string, string[]>;
  text: Record<string, string[]>;
}
type Values = Record<string, string | number>;

const RETRY_MS = 2000;

export const languages = ["en", ...Object.keys(catalogues)];

const browserLanguage = navigator.languages
  .map((tag) => tag.toLowerCase().replace(/-.*/, ""))
  .find((code) => languages.includes(code));

/** Assign to it to change the language. */
export const language = preference("language", languages, browserLanguage ?? "en");

const ENGLISH = { code: "en", words: {}, text: {} };
const loaded = signal<Translation & { code: string }>(ENGLISH);

/** The language on show, for `Intl` and `lang`. It lags `language` while a file loads. */
export const locale = computed(() => loaded.value.code);

/** The chosen language could not be fetched. It is tried again until it comes. */
export const isLanguageLate = signal(false);
let retry: ReturnType<typeof setTimeout> | undefined;

async function load(code: string): Promise<void> {
  const translation = await fetchTranslation(code).catch(() => undefined);
  if (code !== language.peek()) return;
  clearTimeout(retry);
  isLanguageLate.value = !translation;
  if (translation) loaded.value = { ...translation, code };
  else retry = setTimeout(load, RETRY_MS, code);
}

async function fetchTranslation(code: string): Promise<Translation> {
  // By address and not as a module, because a browser never tries a failed import again.
  const file = catalogues[code]?.[0];
  return file ? (await fetch(file)).json() : ENGLISH;
}

language.subscribe(load);

/** What a language calls itself. */
export function languageName(code: string): string {
  const name = new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code;
  return name.charAt(0).toLocaleUpperCase(code) + name.slice(1);
}

const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\u200f\u202a-\u202e\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** Keeps a right-to-left name from reordering the sentence around it. */
function isolate(text: string): string {
  return RIGHT_TO_LEFT.test(text) ? `\u2066\u2068${text}\u2069\u2069` : text;
}

function fillIn(text: string, values: Values): string {
  return text.replace(/\{(\w+)\}/g, (placeholder, name: string) => {
    const value = values[name] ?? placeholder;
    return typeof value === "number" ? value.toLocaleString(locale.value) : isolate(value);
  });
}

export function t(english: string, values: Values = {}): string {
  return fillIn(loaded.value.text[english]?.[0] ?? english, values);
}

/** Picks the language's plural form, and fills in `{count}`. */
export function tn(count: number, one: string, other: string, values: Values = {}): string {
  // A catalogue's rule knows no negative numbers or fractions, so a number that reads alike stands in.
  const isOne = new Intl.PluralRules(locale.value).select(count) === "one";
  const whole = count % 1 ? (isOne ? 1 : 2) : Math.abs(count);
  const form = loaded.value.text[one]?.[Number(catalogues[locale.value]?.[1](whole))];
  return fillIn(form ?? (whole === 1 ? one : other), { count, ...values });
}

/** One of the deck's words, for examples. The words in a view are already translated. */
export function deckWord(english: string): string {
  return loaded.value.words[english]?.[0] ?? english;
}

/** "Ana, Ben and Cy". Beyond `most` names, the rest are counted. */
export function list(names: readonly string[], most = Number.POSITIVE_INFINITY): string {
  const shown = (names.length > most ? names.slice(0, most - 1) : names).map(isolate);
  const others = names.length - shown.length;
  if (others) shown.push(tn(others, "{count} other", "{count} others"));
  return new Intl.ListFormat(locale.value === "en" ? "en-GB" : locale.value).format(shown);
}
