/** The missed words in their order, and then the others in brief. It names nobody. */
import { useMemo, useState } from "preact/hooks";
import type { AlbumView, WordResult } from "../../net/protocol";
import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { t } from "../../ui/text";
import { type AlbumMoment, momentsOf, wrongGuesses } from "../moments";
import { Tally } from "./Tally";

const SHOWN_AT_FIRST = 10;
const MOST_PICTURES = 3;

const wasMissed = ({ picks, right }: WordResult) => right < picks;

export function Summary({ words }: { words: WordResult[] }) {
  const total = (of: "picks" | "right") => words.reduce((sum, word) => sum + word[of], 0);
  const counts = { missed: words.filter(wasMissed).length, words: words.length };
  return (
    <dl class="report-figures">
      <div>
        <dt>{t("Words missed")}</dt>
        <dd>{t("{part} of {whole}", { part: counts.missed, whole: counts.words })}</dd>
      </div>
      <div>
        <dt>{t("Right guesses")}</dt>
        <dd>{t("{part} of {whole}", { part: total("right"), whole: total("picks") })}</dd>
      </div>
    </dl>
  );
}

export function ByWord({ album, words }: { album: AlbumView; words: WordResult[] }) {
  const moments = useMemo(() => momentsOf(album), [album]);
  const [showsAll, setShowsAll] = useState(false);
  const missed = words.filter(wasMissed);
  const most = Math.max(...missed.map(({ picks }) => picks));
  return (
    <>
      {missed.length > 0 && (
        <section class="report-section">
          <h2>{t("Most often missed")}</h2>
          <ol class="report-words">
            {missed.map((word, index) => (
              <li
                key={index}
                class={classes("paper", !showsAll && index >= SHOWN_AT_FIRST && "report-folded")}
              >
                <MissedWord rank={index + 1} word={word} most={most} moments={moments} />
              </li>
            ))}
          </ol>
          {missed.length > SHOWN_AT_FIRST && (
            <Button
              icon={showsAll ? "up" : "down"}
              aria-expanded={showsAll}
              onClick={() => setShowsAll(!showsAll)}
            >
              {showsAll
                ? t("Show only the first {count}", { count: SHOWN_AT_FIRST })
                : t("Show all {count}", { count: missed.length })}
            </Button>
          )}
        </section>
      )}
      <InBrief title={t("Never missed")} words={words.filter((word) => word.picks > 0 && !wasMissed(word))} />
      <InBrief title={t("Nobody guessed at these")} words={words.filter(({ picks }) => picks === 0)} />
    </>
  );
}

function MissedWord(props: { rank: number; word: WordResult; most: number; moments: AlbumMoment[] }) {
  const { rank, word, most, moments } = props;
  const pictures = moments
    .filter(({ subject }) => subject.name() === word.word)
    .sort((a, b) => wrongGuesses(b) - wrongGuesses(a))
    .slice(0, MOST_PICTURES);
  return (
    <>
      <span class="report-rank" aria-hidden="true">
        {rank}
      </span>
      <h3>
        <WordAndHint word={word} />
      </h3>
      <span class="report-pictures">
        {pictures.map(({ Picture }, index) => (
          <Picture key={index} />
        ))}
      </span>
      <Tally of={word} most={most} />
      <p class="report-taken-for">
        <span class="soft">{t("Taken for")}</span>
        {word.taken_for.map((other, index) => (
          <span key={index} class="report-tag">
            <bdi>{other.word}</bdi>
            {other.times > 1 && <strong> {other.times}×</strong>}
          </span>
        ))}
      </p>
    </>
  );
}

function WordAndHint({ word: { word, hint } }: { word: WordResult }) {
  return (
    <>
      <bdi>{word}</bdi> {hint && <bdi class="report-hint">{hint}</bdi>}
    </>
  );
}

function InBrief({ title, words }: { title: string; words: WordResult[] }) {
  if (words.length === 0) return null;
  return (
    <section class="report-section">
      <h2>{title}</h2>
      <ul class="report-brief">
        {words.map((word, index) => (
          <li key={index} class="report-tag">
            <WordAndHint word={word} />
            {word.empty > 0 && <span class="report-hint"> · {t("Left empty")}</span>}
          </li>
        ))}
      </ul>
    </section>
  );
}
