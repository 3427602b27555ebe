/** Which words were missed, and what for. The room's owner can ask for the same by player. */
import { useState } from "preact/hooks";
import type { AlbumView, Report } from "../../net/protocol";
import { reason } from "../../shell/entry/notices";
import { Button } from "../../ui/Button";
import { Choice } from "../../ui/controls";
import { t } from "../../ui/text";
import { AlbumHead } from "../parts";
import { useReport } from "../useAlbum";
import { ByPlayer } from "./ByPlayer";
import { ByWord, Summary } from "./ByWord";
import { Downloads } from "./Downloads";
import { ReplayButton } from "./ReplayButton";
import "./Report.css";

interface Props {
  album: AlbumView;
  onPictures: () => void;
  /** Called when the room that this page is in has taken the missed words. */
  onReplayHere?: () => void;
}

export function ReportPart({ album, onPictures, onReplayHere }: Props) {
  const [answer, refresh] = useReport(album.id);
  return (
    <div class="report">
      <AlbumHead album={album} title={t("The report")}>
        <Button icon="picture" onClick={onPictures}>
          {t("See the album")}
        </Button>
        <Button icon="print" disabled={!answer?.ok} onClick={() => print()}>
          {t("Print")}
        </Button>
      </AlbumHead>
      {!answer && <p class="soft">{t("Loading…")}</p>}
      {answer?.ok && <Findings album={album} report={answer.value} onReplayHere={onReplayHere} />}
      {answer?.ok === false && (
        <div class="album-keeping">
          <p role="alert">{reason(answer)}</p>
          {answer.code !== "no_words" && <Button onClick={() => refresh()}>{t("Try again")}</Button>}
        </div>
      )}
    </div>
  );
}

function Findings({ album, report, onReplayHere }: Omit<Props, "onPictures"> & { report: Report }) {
  // Never remembered, since the next time this screen may be on a projector.
  const [byPlayer, setByPlayer] = useState(false);
  const { words, players } = report;
  if (words.length === 0) return <p class="soft">{t("The game was finished before any word was shown.")}</p>;
  return (
    <>
      <div class="report-summary">
        <Summary words={words} />
        {report.to_replay > 0 && (
          <ReplayButton album={album} count={report.to_replay} onHere={onReplayHere} />
        )}
      </div>
      {players && (
        <Choice
          label={t("Show the results")}
          hint={t("By player shows names, so keep it off the projector.")}
          value={byPlayer}
          options={[
            { value: false, label: t("By word") },
            { value: true, label: t("By player") },
          ]}
          onChange={setByPlayer}
        />
      )}
      {players && byPlayer ? <ByPlayer players={players} /> : <ByWord album={album} words={words} />}
      <Downloads id={album.id} hasPlayers={players !== null} />
    </>
  );
}
