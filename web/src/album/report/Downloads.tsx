/** The report as files for a spreadsheet. */
import { DownloadLink } from "../../shell/DownloadLink";
import { Select } from "../../ui/controls";
import { preference } from "../../ui/preference";
import { t } from "../../ui/text";
import { albumToken } from "../tokens";
import { albumPath } from "../useAlbum";

// Excel goes by the computer's region, and expects semicolons where numbers have a decimal comma.
const usual = (0.5).toLocaleString().includes(",") ? "semicolon" : "comma";
const separator = preference("separator", ["comma", "semicolon"], usual);

export function Downloads({ id, hasPlayers }: { id: string; hasPlayers: boolean }) {
  const pathOf = (file: string) =>
    `${albumPath(id)}/${file}?separator=${separator.value}&headings=translated`;
  return (
    <section class="report-section report-downloads">
      <h2>{t("For a spreadsheet")}</h2>
      <div class="album-buttons">
        <DownloadLink icon="download" path={pathOf("words.csv")}>
          {t("Words as CSV")}
        </DownloadLink>
        {hasPlayers && (
          <DownloadLink icon="download" path={pathOf("players.csv")} token={albumToken(id)}>
            {t("Players as CSV")}
          </DownloadLink>
        )}
        <Select<typeof usual>
          label={t("Between columns")}
          value={separator.value}
          options={[
            { value: "comma", label: t("Commas") },
            { value: "semicolon", label: t("Semicolons") },
          ]}
          onChange={(value) => {
            separator.value = value;
          }}
        />
      </div>
      <p class="control-hint">{t("If everything lands in one column, try the other separator.")}</p>
    </section>
  );
}
