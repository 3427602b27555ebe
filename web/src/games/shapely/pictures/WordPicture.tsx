import { words } from "virtual:pictures/shapely";
import { showsPictures } from "../../../sdk/pictures";
import { sourceOf } from "./sources";
import "./WordPicture.css";

/** A built-in card is named by its English word. A host's own word has no card. */
export type Card = string | null | undefined;

/** Whether this screen shows that card with a picture. */
export const isPictured = (card: Card): card is string => showsPictures.value && !!card && words.has(card);

/** The card's picture on a patch of cream, if it is wanted. The patch keeps its room while the picture loads. */
export function WordPicture({ card }: { card: Card }) {
  if (!isPictured(card)) return null;
  const source = sourceOf(card);
  return (
    <span class="word-picture">
      {/* Without the key, the last card's picture would stay until this one is decoded. */}
      {source && <img key={card} data-card={card} src={source} alt="" />}
    </span>
  );
}
