import { Select } from "../../ui/controls";
import { language, languageName, languages, t } from "../../ui/text";

/** A `bare` one has a globe for its label, which needs no language. */
export function LanguageSelect({ bare = false }) {
  if (languages.length === 1) return null;
  return (
    <Select
      label={t("Language")}
      icon={bare ? "globe" : undefined}
      value={language.value}
      options={languages.map((code) => ({ value: code, label: languageName(code) }))}
      onChange={(code) => {
        language.value = code;
      }}
    />
  );
}
