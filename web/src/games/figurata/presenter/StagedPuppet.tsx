// The presenter's puppet for one figure. It comes back as posed after a reload or a change of way, in every tab.
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Puppet } from "../../../body/Puppet";
import { type Pose, poseOf, skeletonOf } from "../../../body/pose";
import { AT_REST, isAtRest, type Posing, resting } from "../../../body/puppet/gesture";
import { bodyAt, placesOf } from "../../../body/puppet/kinematics";
import { livePose } from "../../../net/room";
import { draftOf } from "../../../ui/draft";
import { type AnyFigurata, colourOf } from "../people";
import { usePoseSender } from "./usePoseSender";

type Stance = Pick<Posing, "body" | "faded">;

/** Give it the step as its `key`. */
export function StagedPuppet({ game }: { game: AnyFigurata }) {
  const draft = useMemo(() => draftOf<Stance>("puppet", game.step), []);
  // Null until this browser has posed it. It `leads` in the tab where that was last done.
  const [own, setOwn] = useState(() => {
    const kept = draft.read();
    return kept ? { posing: resting(kept.body, kept.faded), leads: true } : null;
  });
  const relayed = useRelayed(own ? null : livePose.value);
  const posing = own?.posing ?? relayed?.posing ?? AT_REST;
  const leads = own?.leads ?? false;
  const { body, faded } = posing;
  const pose = useMemo(() => relayed?.pose ?? poseOf(placesOf(body), faded), [body, faded]);

  usePoseSender(game, pose, leads);
  useLayoutEffect(() => {
    if (leads) draft.write({ body, faded });
  }, [body, faded, leads]);
  useEffect(
    () => draft.follow((kept) => setOwn({ posing: resting(kept.body, kept.faded), leads: false })),
    [],
  );

  function change(next: (posing: Posing) => Posing): void {
    setOwn((now) => {
      const before = now?.posing ?? posing;
      const after = next(before);
      // A mouse that only passes over the puppet changes nothing, and takes no lead.
      return after === before ? now : { posing: after, leads: true };
    });
  }

  return <Puppet colour={colourOf(game.presenter)} posing={posing} onChange={change} />;
}

/** The server's pose, for a device that has taken over the seat or cannot store anything. */
function useRelayed(pose: Pose | null) {
  return useMemo(() => {
    // A body that is read from a pose is a little off, and would count as posed.
    if (pose && isAtRest(pose)) return { pose, posing: AT_REST };
    const body = pose && bodyAt(skeletonOf(pose));
    return body && { pose, posing: resting(body, pose.faded ?? []) };
  }, [pose]);
}
