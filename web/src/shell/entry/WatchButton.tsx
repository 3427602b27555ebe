import { Button } from "../../ui/Button";
import { t } from "../../ui/text";

/** Into the audience with one tap. */
export function WatchButton({ isMain = false, onClick }: { isMain?: boolean; onClick: () => void }) {
  return (
    <div class="page-watch">
      <Button kind={isMain ? "primary" : "plain"} icon="eye" onClick={onClick}>
        {t("Join the audience")}
      </Button>
      <p class="soft">{t("Guess along, with no name.")}</p>
    </div>
  );
}
