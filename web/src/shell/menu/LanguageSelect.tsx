import { Select } from "../../ui/controls";
import { isLanguageLate, language, languageName, languages, t } from "../../ui/text";

/** A `bare` one has a globe for its label, which needs no language. */
export function LanguageSelect({ bare = false }) {
  if (languages.length === 1) return null;
  return (
    <>
      <Select
        label={t("Language")}
        icon={bare ? "globe" : undefined}
        value={language.value}
        options={languages.map((code) => ({ value: code, label: languageName(code) }))}
        onChange={(code) => {
          language.value = code;
        }}
      />
      {isLanguageLate.value && (
        <p class="control-hint" role="status">
          {t("{language} will load once the connection is back.", { language: languageName(language.value) })}
        </p>
      )}
    </>
  );
}
