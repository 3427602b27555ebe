import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { clock, secondsLeft } from "../../../net/clock";
import { actAs, holder, view, viewWhen } from "../../../net/room";
import { draftOf } from "../../../ui/draft";
import { t } from "../../../ui/text";
import { toast } from "../../../ui/toast";
import { type Board, type Editor, fingerprint } from "../canvas/editor";
import type { Placement } from "../canvas/pieces";
import { Saver } from "../canvas/saver";
import { Workbench } from "../canvas/workbench";
import type { ArrangePieces, ShapelySeatView } from "../protocol";
import { shapelyGame } from "../selectors";

/** For this long before the time is up, a piece is sent while it is still in the hand. */
const LAST_SECONDS = 2;
const LAST_SECONDS_GAP_MS = 100;

interface Work {
  history: readonly Board[];
  /** The server has not confirmed the present board. */
  unsent: boolean;
}

/**
 * A workbench whose canvas is the server's. The browser keeps Undo, and what has not got through yet.
 * It stays with its seat: a save may still be under way when a shared device has gone on to the next player.
 */
export function useSavedBench(step: number, you: ShapelySeatView) {
  const { bench, saver, follow } = useMemo(() => savedBench(step, you), [step, you.seat]);
  useEffect(follow, [fingerprint(you.canvas)]);
  useLastSeconds(bench.editor, saver, step, you);
  return { bench, saved: () => saver.settled() };
}

function savedBench(step: number, you: ShapelySeatView) {
  const { player } = holder(you.seat);
  const draft = draftOf<Work>("canvas", step);
  const bench = new Workbench(you.hand, you.canvas, save);
  const { editor } = bench;
  const saver = new Saver(
    (pieces) => arrange(player, pieces, step),
    () => {
      follow();
      // The draft of a later step or of the next player may have taken its place.
      if (draft.read()) draft.write({ history: editor.history, unsent: false });
    },
  );

  function save(pieces: readonly Placement[]): void {
    draft.write({ history: editor.history, unsent: true });
    saver.save(pieces);
  }

  function follow(): void {
    const game = shapelyGame();
    if (game?.step !== step || game.you?.seat !== you.seat) return;
    if (!saver.busy && !editor.held.peek()) editor.adopt(game.you.canvas);
  }

  const kept = draft.read();
  if (kept) editor.restore(kept.history);
  if (kept?.unsent) save(editor.pieces.value);
  else follow();
  return { bench, saver, follow };
}

/** A pause only puts it off: pieces laid on a dead line may get through after the host has paused. */
async function arrange(player: string, pieces: readonly Placement[], step: number): Promise<boolean> {
  const room = view.peek()?.code;
  await viewWhen(({ code, match }) => code === room && !match?.paused);
  const refusal = await actAs<ArrangePieces>(player, { type: "arrange", pieces: [...pieces], step });
  return refusal?.code === "paused" ? arrange(player, pieces, step) : !refusal;
}

/** Saves the piece in the hand as the time runs out, and says what became of it. */
function useLastSeconds(editor: Editor, saver: Saver, step: number, { seat, canvas }: ShapelySeatView): void {
  const confirmed = useRef(canvas);
  confirmed.current = canvas;
  const isUnsaved = () => fingerprint(editor.previewed) !== fingerprint(confirmed.current);

  useEffect(() => {
    const left = secondsLeft();
    if (left === null || !clock.peek().running) return;
    let timer = setTimeout(saveHeld, Math.max(0, left - LAST_SECONDS) * 1000);
    function saveHeld(): void {
      if (editor.held.peek() && !saver.busy && isUnsaved()) saver.save(editor.previewed);
      timer = setTimeout(saveHeld, LAST_SECONDS_GAP_MS);
    }
    return () => clearTimeout(timer);
  }, [clock.value]);

  useLayoutEffect(
    () => () => {
      const game = shapelyGame();
      const isOnlyCovered = game?.step === step && game.waiting_for.includes(seat);
      if (!game || isOnlyCovered) return;
      const held = editor.held.peek();
      const serverHasHeld = fingerprint(confirmed.current) !== fingerprint(editor.pieces.peek());
      if (held && !held.off && serverHasHeld) toast(t("Time is up. The piece in your hand was put down."));
      else if (held?.off || isUnsaved()) toast(t("Your last move came too late, and is not in your shape."));
    },
    [],
  );
}
