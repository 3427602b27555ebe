import { holder } from "../../../net/room";
import { classes } from "../../../ui/classes";
import { Icon } from "../../../ui/Icon";
import { readAloud } from "../../../ui/sound";
import { Token } from "../../../ui/Token";
import { t } from "../../../ui/text";
import { Votes } from "../crowd/Votes";
import { isPictured, WordPicture } from "../pictures/WordPicture";
import type { WordSlot } from "../protocol";
import { type GameProps, isCrowd, ownBadge } from "../selectors";
import type { Show } from "../show";
import { CardText } from "./CardText";
import "./Slots.css";

interface Props extends GameProps {
  show: Show;
  picked?: number | null;
  /** For a player who was skipped: the words must not look as if they could be picked. */
  faded?: boolean;
  /** The slots that can be picked, and what a pick does. Without it the cards are only on show. */
  choice?: { among: readonly number[]; pick: (slot: number) => void };
  /** A tap reads any face-up word aloud, and picks none. */
  listening?: boolean;
  /** The cards show their hints in place of their words. */
  hinting?: boolean;
}

/** The round's words: the cards to pick from, and in a reveal who picked which. */
export function Slots(props: Props) {
  const { slots } = props.game;
  const pictured = slots.filter(({ card }) => isPictured(card)).length;
  const look = classes(
    "slots",
    props.faded && "slots-faded",
    pictured > 0 && "slots-pictured",
    pictured === slots.length && "slots-all-pictured",
  );
  return (
    <ol class={look} data-count={slots.length} aria-label={t("The words")}>
      {slots.map((slot) => (
        <li key={slot.slot} style={{ "--order": slot.slot }}>
          <Slot {...props} slot={slot} />
        </li>
      ))}
    </ol>
  );
}

function Slot({ game, show, picked, choice, listening, hinting, ...props }: Props & { slot: WordSlot }) {
  const { slot, word, card, hint, face_down } = props.slot;
  const isAnswer = game.reveal?.slot === slot;
  if (face_down && !isAnswer) {
    return (
      <div key="back" class="slot slot-down paper">
        <span class="slot-number">{slot}</span>
        <span class="visually-hidden">{t("Face down")}</span>
      </div>
    );
  }
  const right = show.answerShown && isAnswer;
  const picks = (show.picksShown && game.reveal?.picks) || [];
  const pickers = picks.filter((pick) => pick[1] === slot).map(([seat]) => seat);
  const look = classes(
    "slot paper",
    listening && !game.reveal && "slot-listening",
    hinting && hint && "slot-hint",
    picked === slot && "slot-picked",
    show.answerShown && (isAnswer ? "slot-right" : "slot-wrong"),
  );
  const verdict = right ? "check" : picked === slot && show.answerShown ? "close" : null;
  const mark = listening && !game.reveal ? "sound" : verdict;
  const face = (
    <>
      <span class="slot-number">{mark ? <Icon name={mark} /> : picked === slot ? <OwnMark /> : slot}</span>
      <WordPicture card={card} />
      <CardText word={word} hint={hinting && hint} />
      {game.phase === "guess" && game.you?.own_slot === slot && <span class="slot-own">{t("yours")}</span>}
      {isCrowd(game) ? (
        <Votes pickers={pickers} of={picks.length} isAnswer={isAnswer} />
      ) : (
        <span class="slot-pickers">
          {pickers.map((seat) => (
            <span key={seat} data-source={`pick-${seat}`}>
              <Token badge={holder(seat).badge} label={holder(seat).name} />
            </span>
          ))}
        </span>
      )}
    </>
  );
  if (listening) {
    // With a key of its own, a reveal does not keep the focus here that should go on to “Next”.
    return (
      <button
        key="hear"
        type="button"
        class={look}
        data-meaning={`hear ${word}`}
        onClick={() => readAloud(word)}
      >
        {face}
        <span class="visually-hidden">{t("Read aloud")}</span>
      </button>
    );
  }
  return choice?.among.includes(slot) ? (
    <button
      type="button"
      class={look}
      aria-pressed={picked === slot}
      data-meaning={word}
      data-first-stop
      onClick={() => choice.pick(slot)}
    >
      {face}
    </button>
  ) : (
    <div class={look}>{face}</div>
  );
}

/** A watcher has no badge, and gets the audience's eye. */
function OwnMark() {
  const badge = ownBadge();
  return badge === undefined ? <Icon name="eye" /> : <Token badge={badge} />;
}
