/** Everybody has one heart for each round or turn. The game goes on behind this sheet. */
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Picture } from "../../net/protocol";
import { actAs, holder, ownSeat } from "../../net/room";
import { awaitedHere, peopleHere } from "../../net/sharing";
import { reason } from "../../shell/entry/notices";
import { currentGame, room, stage } from "../../shell/room/current";
import { closeSheet, DoneButton } from "../../shell/room/sheets";
import { Button } from "../../ui/Button";
import { Select } from "../../ui/controls";
import { Icon } from "../../ui/Icon";
import { PlayerChip, shortName } from "../../ui/PlayerChip";
import { Sheet } from "../../ui/Sheet";
import { playSound } from "../../ui/sound";
import { t } from "../../ui/text";
import { type AlbumMoment, isAt } from "../moments";
import { usePictures } from "./usePictures";
import "./HeartSheet.css";

/** Long enough to see the heart land. */
const LINGER_MS = 600;

export function HeartSheet() {
  const people = peopleHere.value;
  const [player, setPlayer] = useState(ownSeat.peek()?.player ?? people[0]?.id);
  const { answer, moments, given: fetched } = usePictures(player);
  const [given, setGiven] = useState<readonly Picture[]>([]);
  const [isDone, setDone] = useState(false);

  useLayoutEffect(() => setGiven(fetched ?? []), [fetched]);
  useEffect(() => {
    if (!isDone) return;
    const timer = setTimeout(closeSheet, LINGER_MS);
    return () => clearTimeout(timer);
  }, [isDone]);

  async function give({ place }: AlbumMoment, on: boolean): Promise<void> {
    const { number = 0, table = 0 } = room.peek().match ?? {};
    const picture = { figure: null, ...place };
    if (await actAs(player, { type: "give_heart", match: number, table, picture, on })) return;
    setGiven((all) => [...all.filter(({ round }) => round !== place.round), ...(on ? [picture] : [])]);
    if (on) playSound("pop");
    setDone(on && people.length < 2);
  }

  const rounds = [...new Set(moments.map(({ place }) => place.round))].reverse();
  return (
    <Sheet title={t("Give a heart")} onClose={closeSheet} actions={<WayBack />}>
      <p class="soft">{t("Which is your favourite? A heart changes no score.")}</p>
      {people.length > 1 && (
        <Select
          label={t("Whose heart?")}
          value={player}
          options={people.map(({ id, name }) => ({ value: id, label: name }))}
          onChange={setPlayer}
        />
      )}
      {answer && !answer.ok && <p class="control-error">{reason(answer)}</p>}
      {answer?.ok && moments.length === 0 && <p>{t("There are no pictures yet.")}</p>}
      {rounds.map((round) => {
        const some = moments.filter(({ place }) => place.round === round);
        return (
          <section key={round} class="heart-round" data-step={player}>
            <h3>{roundName(round, some)}</h3>
            <ul>
              {some.map((moment, index) => {
                const isGiven = given.some((picture) => isAt(moment, picture));
                const isOwn = holder(moment.place.maker).player === player;
                return (
                  <Tile key={index} {...{ moment, isGiven, isOwn }} onTap={() => give(moment, !isGiven)} />
                );
              })}
            </ul>
          </section>
        );
      })}
    </Sheet>
  );
}

function roundName(number: number, [first]: AlbumMoment[]): string {
  return currentGame.value.hasPosing && first
    ? t("{name}’s turn", { name: first.maker.name })
    : t("Round {number}", { number });
}

function WayBack() {
  const { game, you } = room.value;
  const isAwaited = awaitedHere.value.length > 0 || game?.waiting_for.includes(you?.seat ?? -1);
  if (stage.value !== "game" || !isAwaited) return <DoneButton />;
  return (
    <Button kind="primary" icon="back" onClick={closeSheet}>
      {t("Your move: back to the game")}
    </Button>
  );
}

interface TileProps {
  moment: AlbumMoment;
  isGiven: boolean;
  isOwn: boolean;
  onTap: () => void;
}

function Tile({ moment, isGiven, isOwn, onTap }: TileProps) {
  return (
    <li>
      <button type="button" class="heart-tile paper" aria-pressed={isGiven} disabled={isOwn} onClick={onTap}>
        <moment.Picture />
        <bdi class="heart-tile-word">{moment.subject.name()}</bdi>
        <PlayerChip player={{ ...moment.maker, name: isOwn ? t("Yours") : shortName(moment.maker.name) }} />
        {!isOwn && <Icon name="heart" />}
      </button>
    </li>
  );
}
