/** An older browser is a table screen and nothing else. Wherever one would play, the server's notice stays. */
import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { appUrl } from "../net/http";
import { route } from "../shell/route";
import { landscape } from "../ui/device";
import { t } from "../ui/text";

export function TvPagesOnly({ notice, children }: { notice: HTMLElement; children: ComponentChildren }) {
  const [page, code = ""] = route.value;
  const isHome = landscape.value && page === undefined;
  const isTvRoom = landscape.value && page === "tv";

  useLayoutEffect(() => {
    notice.hidden = isHome || isTvRoom;
    if (!isHome) return;
    history.replaceState(null, "", appUrl("tv"));
    route.value = ["tv"];
  });

  if (isTvRoom) return children;
  if (isHome || !landscape.value) return null;
  return (
    <p class="too-old-way-out">
      <a
        class="button button-secondary paper"
        href={appUrl(page === "rooms" ? `tv/${code}` : "tv")}
        data-first-stop
      >
        {t("Show a room on this TV")}
      </a>
    </p>
  );
}
