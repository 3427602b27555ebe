/** What the album's wall, its close-up and the TV share. All of it is sized in em. */
import { Word } from "../games/shapely/parts/Word";
import type { AlbumTable } from "../net/protocol";
import { Rays } from "../shell/results/Rays";
import { classes } from "../ui/classes";
import { Icon } from "../ui/Icon";
import { PlayerChip, shortName } from "../ui/PlayerChip";
import { Token } from "../ui/Token";
import { t } from "../ui/text";
import type { Award } from "./awards";
import { citation, namesOf, subjectName } from "./captions";
import { finishersAt, type Moment, readingsOf, type Subject } from "./moments";
import { FigureCard, Picture } from "./pictures";
import "./parts.css";

const MOST_TOKENS = 5;

function SubjectLabel({ subject }: { subject: Subject }) {
  return (
    <>
      {"strokes" in subject && <FigureCard strokes={subject.strokes} />}
      <bdi>{subjectName(subject)}</bdi>
    </>
  );
}

interface StoryProps {
  moment: Moment;
  /** Whether the guessers are named, or only shown by their tokens. */
  named?: boolean;
  mostReadings?: number;
}

/** What a work was meant to be, who made it, and what the others took it for. */
export function Story({ moment, named, mostReadings }: StoryProps) {
  const readings = readingsOf(moment).slice(0, mostReadings);
  return (
    <div class="album-story">
      <h3>
        {"pose" in moment.work && "strokes" in moment.subject && (
          <FigureCard strokes={moment.subject.strokes} />
        )}
        <Word text={subjectName(moment.subject)} />
      </h3>
      <PlayerChip player={moment.maker} />
      <ul class="album-readings">
        {readings.map(({ subject, right, people }, index) => (
          <li key={index} class={right ? "album-right" : "album-wrong"} style={{ "--place": index }}>
            <span class="album-taken-for">
              <Icon name={right ? "check" : "close"} />
              {right ? t("Got it") : <SubjectLabel subject={subject} />}
            </span>
            <span class="album-guessers">
              {people.slice(0, MOST_TOKENS).map(({ name, badge }) => (
                <Token key={badge} badge={badge} label={named ? undefined : name} />
              ))}
              {named && <span>{namesOf(people, MOST_TOKENS)}</span>}
              {!named && people.length > MOST_TOKENS && <span>+{people.length - MOST_TOKENS}</span>}
            </span>
          </li>
        ))}
        {readings.length === 0 && <li class="soft">{t("No guesses")}</li>}
      </ul>
    </div>
  );
}

export function AwardPicture({ award: { moment, winners } }: { award: Award }) {
  if (moment) return <Picture moment={moment} />;
  return (
    <div class="album-winners">
      <Rays />
      {winners.map(({ badge }) => (
        <Token key={badge} badge={badge} />
      ))}
    </div>
  );
}

export function AwardCard({ award }: { award: Award }) {
  const { title, reason, colour } = citation(award);
  return (
    <div class="album-award paper" style={{ "--fill": `var(--${colour})` }}>
      <AwardPicture award={award} />
      <div>
        <h3>{title}</h3>
        <strong>{namesOf(award.winners)}</strong>
        <p>{reason}</p>
      </div>
    </div>
  );
}

export function Finishers({ table }: { table: AlbumTable }) {
  return (
    <ol class="album-finishers" aria-label={t("Final scores")}>
      {finishersAt(table).map((finisher) => (
        <li key={finisher.badge} class={classes("paper", finisher.won && "album-victor")}>
          <PlayerChip player={{ ...finisher, name: shortName(finisher.name) }} />
          <strong>{finisher.score}</strong>
        </li>
      ))}
    </ol>
  );
}
