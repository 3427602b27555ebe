import { showsPictures } from "../../../sdk/pictures";
import { Pictogram, type PictogramName } from "../parts/Pictogram";
import "./Cue.css";

/** The prompt as a picture, for those who have pictures on: a sticker on the corner of what it is about. */
export function Cue({ name }: { name: PictogramName }) {
  if (!showsPictures.value) return null;
  return (
    <span key={name} class="shapely-cue">
      <Pictogram name={name} />
    </span>
  );
}
