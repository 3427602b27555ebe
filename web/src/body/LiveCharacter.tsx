import { useEffect, useRef, useState } from "preact/hooks";
import { Character, type CharacterProps } from "./Character";
import { type Glide, glideTo, poseAt } from "./glide";

/** A character that moves smoothly through a stream of poses. A null pose hides it at once. */
export function LiveCharacter({ pose, thinned, ...rest }: CharacterProps & { thinned?: boolean }) {
  const glide = useRef<Glide | null>(null);
  const [shown, setShown] = useState(pose);

  useEffect(() => {
    const current = pose && glideTo(glide.current, pose, performance.now(), thinned);
    glide.current = current;
    if (!current) return setShown(null);
    let request = 0;
    const draw = () => {
      const next = poseAt(current, performance.now());
      setShown(next);
      if (next !== current.to) request = requestAnimationFrame(draw);
    };
    draw();
    return () => cancelAnimationFrame(request);
  }, [pose]);

  return <Character pose={pose && (shown ?? pose)} {...rest} />;
}
