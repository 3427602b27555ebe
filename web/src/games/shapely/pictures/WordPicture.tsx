import { url, words } from "virtual:pictures/shapely";
import "./WordPicture.css";

/** The picture of a built-in card, which is named by its English word. It is as wide as its container. */
export function WordPicture({ card }: { card: string }) {
  if (!words.has(card)) return null;
  // Without the key, the last card's picture would stay until this one has loaded.
  return <img key={card} class="word-picture" data-card={card} src={url(card)} alt="" />;
}
