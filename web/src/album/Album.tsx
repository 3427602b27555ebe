/** The album as a page of its own, and as a dialog over a room. */
import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { AlbumView } from "../net/protocol";
import type { Moment } from "../sdk/moments";
import { useAddressForOthers } from "../shell/computer/overview";
import { HomeButton, Loading, Notice, reason } from "../shell/entry/notices";
import { HomeLink } from "../shell/entry/Page";
import { LanguageSelect } from "../shell/menu/LanguageSelect";
import { Button } from "../ui/Button";
import { useModal } from "../ui/modal";
import { shortName } from "../ui/PlayerChip";
import { Sheet } from "../ui/Sheet";
import { t } from "../ui/text";
import { AlbumFooter, CopyLink, SaveButton } from "./actions";
import { awardsOf } from "./awards";
import { day, gameOf, tableHeading } from "./captions";
import { momentsOf } from "./moments";
import { AwardCard, Finishers, Story } from "./parts";
import { savePoster, saveSnapshot } from "./png/posters";
import { useAlbum } from "./useAlbum";
import "./Album.css";

export function AlbumPage({ id }: { id: string }) {
  const address = useAddressForOthers();
  const bar = (
    <>
      <HomeLink />
      <LanguageSelect />
    </>
  );
  return (
    <main>
      <Album id={id} link={`${address}albums/${id}`} bar={bar} exitButton={<HomeButton kind="primary" />} />
    </main>
  );
}

export function AlbumDialog({ id, link, onClose }: { id: string; link: string; onClose: () => void }) {
  const modal = useModal(onClose);
  const back = (
    <Button icon="back" onClick={onClose}>
      {t("Back to the room")}
    </Button>
  );
  return (
    <dialog {...modal} class="album-dialog" aria-label={t("The album")}>
      <Album id={id} link={link} bar={back} exitButton={back} />
    </dialog>
  );
}

interface Props {
  id: string;
  /** Its address as another device needs it. */
  link: string;
  bar: ComponentChildren;
  /** Offered when there is no album to show. */
  exitButton: ComponentChildren;
}

function Album({ id, link, bar, exitButton }: Props) {
  const [answer, reload] = useAlbum(id);
  if (!answer) return <Loading />;
  if (answer.ok)
    return (
      <div class="album">
        <div class="album-bar">{bar}</div>
        <Contents album={answer.value} link={link} />
        <AlbumFooter album={answer.value} onDeleted={reload} />
      </div>
    );

  const isGone = answer.code === "no_such_album";
  return (
    <Notice title={isGone ? t("This album is not here") : t("The album did not open")} text={reason(answer)}>
      {!isGone && (
        <Button kind="primary" onClick={reload}>
          {t("Try again")}
        </Button>
      )}
      {exitButton}
    </Notice>
  );
}

function Contents({ album, link }: { album: AlbumView; link: string }) {
  const moments = useMemo(() => momentsOf(album), [album]);
  const awards = useMemo(() => awardsOf(moments), [moments]);
  const [chosen, choose] = useState<Moment | null>(null);
  return (
    <>
      <div class="album-head">
        <div>
          <h1>{t("The album")}</h1>
          <p class="soft">
            {gameOf(album).title()} · {day(album.played)}
          </p>
        </div>
        <div class="album-buttons">
          <SaveButton label={t("Save a poster")} save={() => savePoster(album)} />
          <CopyLink link={link} />
        </div>
      </div>
      {awards.length > 0 && (
        <ul class="album-awards" aria-label={t("Awards")}>
          {awards.map((award) => (
            <li key={award.kind}>
              <AwardCard award={award} />
              {award.moment && <Enlarge moment={award.moment} onChoose={choose} />}
            </li>
          ))}
        </ul>
      )}
      {album.tables.map((table) => (
        <section key={table.number} class="album-table">
          <h2>{tableHeading(album, table)}</h2>
          <Wall moments={moments.filter((moment) => moment.table === table.number)} onChoose={choose} />
          <Finishers table={table} />
        </section>
      ))}
      {chosen && moments.some((moment) => moment === chosen) && (
        <CloseUp album={album} moment={chosen} onClose={() => choose(null)} />
      )}
    </>
  );
}

function Wall({ moments, onChoose }: { moments: Moment[]; onChoose: (moment: Moment) => void }) {
  if (moments.length === 0) return <p class="soft">{t("This game left no pictures.")}</p>;
  return (
    <ul class="album-wall">
      {moments.map((moment, index) => (
        <li key={index} class="album-snapshot paper">
          <moment.Picture />
          <Story moment={moment} />
          <Enlarge moment={moment} onChoose={onChoose} />
        </li>
      ))}
    </ul>
  );
}

function Enlarge({ moment, onChoose }: { moment: Moment; onChoose: (moment: Moment) => void }) {
  const values = { subject: moment.subject.name(), name: moment.maker.name };
  return (
    <button
      type="button"
      class="covering-input"
      aria-label={t("Enlarge {subject} by {name}", values)}
      onClick={() => onChoose(moment)}
    />
  );
}

function CloseUp({ album, moment, onClose }: { album: AlbumView; moment: Moment; onClose: () => void }) {
  return (
    <Sheet
      title={t("Made by {name}", { name: shortName(moment.maker.name) })}
      onClose={onClose}
      actions={<SaveButton label={t("Save this picture")} save={() => saveSnapshot(album, moment)} />}
    >
      <div class="album-close-up">
        <moment.Picture />
        <Story moment={moment} named />
      </div>
    </Sheet>
  );
}
