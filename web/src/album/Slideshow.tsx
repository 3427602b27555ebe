/** The album on the TV: the awards, then every picture in turn. */
import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { request } from "../net/http";
import type { AlbumView } from "../net/protocol";
import { QrCode } from "../shell/lobby/QrCode";
import { Fitted } from "../ui/Fitted";
import { TableScreen } from "../ui/TableScreen";
import { t } from "../ui/text";
import { type Award, awardsOf } from "./awards";
import { citation, namesOf } from "./captions";
import { type AlbumMoment, momentsOf } from "./moments";
import { AwardPicture, Story } from "./parts";
import { albumPath, useAlbum } from "./useAlbum";
import "./Slideshow.css";

const SLIDE_MS = 6000;
const MOST_READINGS = 5;

interface Slide {
  award?: Award;
  moment?: AlbumMoment;
}

interface Props {
  id: string;
  link: string;
  status: string;
  footer: ComponentChildren;
  /** Called after the last slide, or at once if there is nothing to show. */
  onEnd: () => void;
}

function slidesOf(album: AlbumView): Slide[] {
  const moments = momentsOf(album);
  return [
    ...awardsOf(moments).map((award) => ({ award, moment: award.moment })),
    ...moments.map((moment) => ({ moment })),
  ];
}

/** False only if the album is known to have no pictures, as after a game that was finished early. */
export async function mayHaveSlides(id: string): Promise<boolean> {
  const answer = await request<AlbumView>(albumPath(id));
  return !answer.ok || slidesOf(answer.value).length > 0;
}

export function Slideshow({ id, link, status, footer, onEnd }: Props) {
  const [answer] = useAlbum(id);
  const slides = useMemo(() => (answer?.ok ? slidesOf(answer.value) : []), [answer]);
  const [index, setIndex] = useState(0);
  const slide = slides[index];

  useEffect(() => {
    if (!answer) return;
    if (!slide) return onEnd();
    const timer = setTimeout(() => setIndex(index + 1), SLIDE_MS);
    return () => clearTimeout(timer);
  }, [answer, slide]);

  return (
    <TableScreen
      class="results-table album-show"
      status={status}
      headline={t("The album")}
      footer={footer}
      side={
        <div class="album-show-link">
          <QrCode link={link} />
          <p>{t("Scan to keep the album")}</p>
        </div>
      }
    >
      {slide && <SlideView key={index} {...slide} />}
    </TableScreen>
  );
}

function SlideView({ award, moment }: Slide) {
  return (
    <div class="album-slide">
      <div class="album-slide-picture paper">
        {award ? <AwardPicture award={award} /> : moment && <moment.Picture />}
      </div>
      <Fitted largestRem={1.35}>
        <div class="album-slide-text">
          {award && <Ribbon award={award} />}
          {moment && <Story moment={moment} named mostReadings={MOST_READINGS - (award ? 2 : 0)} />}
        </div>
      </Fitted>
    </div>
  );
}

function Ribbon({ award }: { award: Award }) {
  const { title, reason, colour } = citation(award);
  return (
    <div class="album-ribbon paper" style={{ "--fill": `var(--${colour})` }}>
      <h2>{title}</h2>
      <p>
        <strong>{namesOf(award.winners)}</strong> {reason}
      </p>
    </div>
  );
}
