/** The offer to give a heart, once a round or turn is over. */
import { computed, signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { loadAlbum } from "../../album/load";
import { isInCrowd } from "../../net/room";
import { Button, IconButton } from "../../ui/Button";
import { t } from "../../ui/text";
import { lazy } from "../lazy";
import { room, stage } from "../room/current";
import { openSheet } from "../room/sheets";
import "./hearts.css";

const HeartSheet = lazy(async () => (await loadAlbum()).HeartSheet, { part: true });

/**
 * Names the newest round that can have this page's heart. A locked room takes none from watchers, and a crowd
 * would use up the round's.
 */
const offer = computed(() => {
  const { code, match, you, settings } = room.value;
  if (!match?.rounds_over || (!you && settings.locked) || isInCrowd.value) return null;
  return `${code} ${match.number} ${match.table} ${match.rounds_over}`;
});

const offerSeen = signal<string | null>(null);

const isNew = computed(() => {
  const { match, you } = room.value;
  const isOwnTurn = typeof you?.seat === "number" && you.seat === match?.sole_maker;
  return offer.value !== offerSeen.value && !isOwnTurn;
});

/** The bar has the heart until it has been tapped, and beside the results. The menu always has it. */
export const offersHeart = computed(() => offer.value !== null && (isNew.value || stage.value === "results"));

function open(): void {
  offerSeen.value = offer.peek();
  openSheet(<HeartSheet />);
}

export function HeartButton() {
  const isExplained = isNew.value && (room.value.match?.rounds_over === 1 || stage.value === "results");
  useEffect(() => void HeartSheet.prefetch(), []);
  return (
    <div class="heart-offer" key={offer.value}>
      <IconButton kind="quiet" icon="heart" label={t("Give a heart")} onClick={open} />
      {isExplained && (
        <span class="heart-offer-hint paper" aria-hidden="true">
          {t("Your favourite?")}
        </span>
      )}
    </div>
  );
}

export function HeartMenuButton() {
  if (offer.value === null) return null;
  return (
    <Button icon="heart" onClick={open}>
      {t("Give a heart")}
    </Button>
  );
}
