// The prompt as a picture, for a child who cannot read: a sticker on the thing that it is about.
import { sharedDevice } from "../../net/sharing";
import { classes } from "../../ui/classes";
import { Icon } from "../../ui/Icon";
import { Pictogram } from "./Pictogram";
import { type AnyFigurata, isPosing, isPreparing } from "./people";
import "./Cue.css";

/** On the secret card: look at it, make it, stop. */
export function PresenterCue({ game }: { game: AnyFigurata }) {
  const posing = <Pictogram name={game.ways[game.presenter] === "puppet" ? "puppet" : "in_person"} />;
  return (
    <span key={isPosing(game)} class="figurata-cue">
      {isPosing(game) ? posing : <Icon name={isPreparing(game) ? "eye" : "pause"} />}
    </span>
  );
}

/** On the presenter's picture: wait for them, look at them, or look away while they peek. */
export function WatcherCue({ game }: { game: AnyFigurata }) {
  const device = sharedDevice.value;
  const hasOnlookers = device?.seats.some((seat) => game.waiting_for.includes(seat));
  const peekIsDue = device?.called === game.presenter && hasOnlookers;
  return (
    <span key={isPosing(game)} class={classes("figurata-cue", peekIsDue && "figurata-cue-look-away")}>
      {isPreparing(game) ? <Pictogram name="wait" /> : <Icon name={peekIsDue ? "hide" : "eye"} />}
    </span>
  );
}
