/** The album's one lazily loaded chunk. */
export { AlbumDialog, AlbumPage, type AlbumPart } from "./Album";
export { mayHaveSlides, Slideshow } from "./Slideshow";
