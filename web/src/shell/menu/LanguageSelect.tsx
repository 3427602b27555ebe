import { Select } from "../../ui/controls";
import { language, languageName, languages, t } from "../../ui/text";

export function LanguageSelect() {
  if (languages.length === 1) return null;
  return (
    <Select
      label={t("Language")}
      value={language.value}
      options={languages.map((code) => ({ value: code, label: languageName(code) }))}
      onChange={(code) => {
        language.value = code;
      }}
    />
  );
}
