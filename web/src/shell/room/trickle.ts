/** Passes things on one at a time, with a gap after each. What already waits is not queued twice. */
export function trickle<T>(pass: (thing: T) => void, gapMs: () => number): (thing: T) => void {
  const waiting = new Set<T>();
  let resting = false;

  function next(): void {
    const [first] = waiting;
    resting = first !== undefined;
    if (first === undefined) return;
    waiting.delete(first);
    pass(first);
    setTimeout(next, gapMs());
  }

  return (thing) => {
    waiting.add(thing);
    if (!resting) next();
  };
}
