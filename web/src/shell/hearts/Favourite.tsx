/** The picture with the most hearts, beside the results. It changes as the last hearts come in. */
import { loadAlbum } from "../../album/load";
import { holder, isInCrowd } from "../../net/room";
import { Icon } from "../../ui/Icon";
import { PlayerChip, shortName } from "../../ui/PlayerChip";
import { t, tn } from "../../ui/text";
import { lazy } from "../lazy";
import { room } from "../room/current";
import "./hearts.css";

const FavouritePicture = lazy(async () => (await loadAlbum()).FavouritePicture, { part: true });

export function Favourite() {
  const favourite = room.value.match?.favourite;
  // Its picture has to be fetched.
  if (!favourite || isInCrowd.value) return null;
  const maker = holder(favourite.picture.maker);
  return (
    <section class="favourite paper" aria-label={t("The favourite")}>
      <div class="favourite-picture">
        <FavouritePicture picture={favourite.picture} />
      </div>
      <div>
        <h2>{t("The favourite")}</h2>
        <PlayerChip player={{ name: shortName(maker.name), badge: maker.badge }} />
        <p key={favourite.hearts}>
          <Icon name="heart" />
          {tn(favourite.hearts, "{count} heart", "{count} hearts")}
        </p>
      </div>
    </section>
  );
}
