// Figurata's own icons, in the stroke of those in ui/Icon.tsx.
import "../../ui/Icon.css";

const PATHS = {
  in_person: "M12 3a2 2 0 1 0 0 4 2 2 0 0 0 0-4zM4 6l8 5 8-5M12 11v4l-4 6M12 15l4 6",
  camera: "M3 7h12v11H3zM15 11l6-3v9l-6-3",
  puppet: "M4 3h16M6 3v8l6 4 6-4V3M12 8v1M12 15v2l-4 4M12 17l4 4",
  tap: "M9 15V5.5a1.75 1.75 0 0 1 3.5 0V11l6.5 1.5-1 8.5h-8l-5.5-6 1.5-1.5zM4 5.5h1M16.5 5.5h1",
  wait: "M6 3h12M6 21h12M7.5 3c0 8 9 10 9 18M16.5 3c0 8-9 10-9 18",
  runner: "M6 21V4h13l-3.5 4.5L19 13H6",
} as const;

export function Pictogram({ name }: { name: keyof typeof PATHS }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
