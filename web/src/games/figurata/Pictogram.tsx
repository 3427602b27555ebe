// Figurata's own icons, in the stroke of the kit's.
import "../../ui/Icon.css";

const PATHS = {
  in_person: "M12 3a2 2 0 1 0 0 4 2 2 0 0 0 0-4zM4 6l8 5 8-5M12 11v4l-4 6M12 15l4 6",
  camera: "M3 7h12v11H3zM15 11l6-3v9l-6-3",
  puppet: "M4 3h16M6 3v8l6 4 6-4V3M12 8v1M12 15v2l-4 4M12 17l4 4",
  runner: "M6 21V4h13l-3.5 4.5L19 13H6",
  sun: "M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM12 2v1M12 21v1M2 12h1M21 12h1M5 5l.7.7M18.3 18.3l.7.7M5 19l.7-.7M18.3 5.7L19 5",
  moon: "M11 3a9 9 0 1 0 10 11A7.5 7.5 0 0 1 11 3z",
} as const;

export function Pictogram({ name }: { name: keyof typeof PATHS }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
