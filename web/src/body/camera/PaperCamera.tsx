/** A cut-paper camera, for the screens that have no picture from the real one. */
export function PaperCamera({ struck }: { struck?: boolean }) {
  return (
    <svg class="camera-paper" viewBox="0 0 120 84" aria-hidden="true">
      <path fill="var(--shadow)" d="M11 19l74-3 2 60-74 3z" />
      <path fill="var(--violet)" d="M78 36l35-17 1 50-36-15z" />
      <path fill="var(--teal)" d="M8 15l74-3 2 60-74 3z" />
      <circle fill="var(--cream)" cx="46" cy="44" r="19" />
      <circle fill="var(--on-colour)" cx="46" cy="44" r="10" />
      {struck && <path fill="var(--tomato)" d="M6 73L98 1l8 10-92 72z" />}
    </svg>
  );
}
