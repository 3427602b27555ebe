import { useEffect, useMemo } from "preact/hooks";
import type { ShapelySeatView } from "../../../net/protocol";
import { act } from "../../../net/room";
import { fingerprint } from "../canvas/editor";
import { Saver } from "../canvas/saver";
import { Workbench } from "../canvas/workbench";
import { shapelyGame } from "../reading";

/** A workbench whose canvas is the server's: every change is sent, and the server has the last word. */
export function useSavedBench(step: number, you: ShapelySeatView) {
  const { bench, saver, follow } = useMemo(() => {
    const follow = () => {
      const game = shapelyGame();
      if (!saver.busy && game?.step === step && game.you) bench.editor.adopt(game.you.canvas);
    };
    const saver = new Saver(
      async (pieces) => !(await act({ type: "arrange", pieces: [...pieces], step })),
      follow,
    );
    const bench = new Workbench(you.hand, you.canvas, (pieces) => saver.save(pieces));
    return { bench, saver, follow };
  }, [step]);
  useEffect(follow, [fingerprint(you.canvas)]);
  return { bench, saved: () => saver.settled() };
}
