/** The album as a page of its own, and as a dialog over a room. Either shows its pictures or its report. */
import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { useAddressForOthers } from "../shell/computer/overview";
import { HomeButton, Loading, Notice, reason } from "../shell/entry/notices";
import { HomeLink } from "../shell/entry/Page";
import { rememberAlbum } from "../shell/history/remembered";
import { LanguageSelect } from "../shell/menu/LanguageSelect";
import { OpenSheet } from "../shell/room/sheets";
import { go } from "../shell/route";
import { Button } from "../ui/Button";
import { useModal } from "../ui/modal";
import { t } from "../ui/text";
import { AlbumFooter } from "./actions";
import { Pictures } from "./Pictures";
import { ReportPart } from "./report/Report";
import { useAlbum } from "./useAlbum";
import "./Album.css";

export type AlbumPart = "pictures" | "report";

export function AlbumPage({ id, part }: { id: string; part: AlbumPart }) {
  const address = useAddressForOthers();
  useLayoutEffect(() => rememberAlbum(id), [id]);
  const bar = (
    <>
      <HomeLink />
      <LanguageSelect />
    </>
  );
  return (
    <main>
      <Album
        id={id}
        link={`${address}albums/${id}`}
        part={part}
        onTurn={(to) => go(to === "report" ? `albums/${id}/report` : `albums/${id}`)}
        bar={bar}
        exitButton={<HomeButton kind="primary" />}
      />
      <OpenSheet />
    </main>
  );
}

interface DialogProps extends Omit<Props, "bar" | "exitButton"> {
  onClose: () => void;
  /** Over the room's wall, which stays open. */
  onBack?: () => void;
}

export function AlbumDialog(props: DialogProps) {
  const goBack = props.onBack ?? props.onClose;
  const modal = useModal(goBack);
  const back = (
    <Button icon="back" onClick={goBack}>
      {props.onBack ? t("Back to all albums") : t("Back to the room")}
    </Button>
  );
  return (
    <dialog
      {...modal}
      class="album-dialog"
      aria-label={props.part === "report" ? t("The report") : t("The album")}
    >
      <Album {...props} bar={back} exitButton={back} />
    </dialog>
  );
}

interface Props {
  id: string;
  /** Its address as another device needs it. */
  link: string;
  part: AlbumPart;
  onTurn: (to: AlbumPart) => void;
  /** Only over a room. */
  onClose?: () => void;
  bar: ComponentChildren;
  /** Offered when there is no album to show. */
  exitButton: ComponentChildren;
}

function Album({ id, link, part, onTurn, onClose, bar, exitButton }: Props) {
  const [answer, refresh] = useAlbum(id);
  if (!answer) return <Loading />;
  if (answer.ok) {
    const album = answer.value;
    return (
      <div class="album">
        <div class="album-bar">{bar}</div>
        {part === "report" ? (
          <ReportPart album={album} onPictures={() => onTurn("pictures")} onReplayHere={onClose} />
        ) : (
          <>
            <Pictures album={album} link={link} onReport={() => onTurn("report")} onEdited={refresh} />
            <AlbumFooter album={album} onDeleted={() => refresh()} />
          </>
        )}
      </div>
    );
  }

  const isGone = answer.code === "no_such_album";
  return (
    <Notice title={isGone ? t("This album is not here") : t("The album did not open")} text={reason(answer)}>
      {!isGone && (
        <Button kind="primary" onClick={() => refresh()}>
          {t("Try again")}
        </Button>
      )}
      {exitButton}
    </Notice>
  );
}
