/** The album's one lazily loaded chunk. */
export { AlbumDialog, AlbumPage } from "./Album";
export { Slideshow } from "./Slideshow";
