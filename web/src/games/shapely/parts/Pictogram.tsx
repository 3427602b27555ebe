/** The app's icons, and a few of Shapely's own in the same stroke. */
import { ICON_PATHS } from "../../../ui/Icon";

const PATHS = {
  ...ICON_PATHS,
  build: "M12 2.5l5 7.5H7zM3.5 14h7v7h-7zM17.5 14a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7z",
  ear: "M6 9.5a6.5 6.5 0 0 1 13 0c0 5-5 5.5-5 8.5a3.5 3.5 0 0 1-7 0M10.5 10a2 2 0 0 1 4 0c0 2-3 2-3 4",
  hint: "M9 16.5c0-2.5-3-3.5-3-7.5a6 6 0 0 1 12 0c0 4-3 5-3 7.5zM10 21h4",
  swap: "M4 8h15M15 3.5L19.5 8 15 12M20 16H5M9 12l-4.5 4L9 20.5",
  wait: "M6 3h12M6 21h12M7.5 3c0 8 9 10 9 18M16.5 3c0 8-9 10-9 18",
} as const;

export type PictogramName = keyof typeof PATHS;

export function Pictogram({ name }: { name: PictogramName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
