import { signal } from "@preact/signals";

/** The language in which the server should answer. The app keeps it at the reader's choice. */
export const answerLanguage = signal("en");
