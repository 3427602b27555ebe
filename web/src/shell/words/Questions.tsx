/** Other ways to read the host's file, each shown by the words that it gives. */
import { useId, useState } from "preact/hooks";
import type { Question } from "../../net/protocol";
import { Button } from "../../ui/Button";
import { Fold, Switch } from "../../ui/controls";
import { Icon } from "../../ui/Icon";
import { t } from "../../ui/text";
import { choose, wanted } from "./preview";

const SHOWN_AT_FIRST = 3;

function asked({ topic }: Question): string {
  return {
    encoding: t("Which spelling looks right?"),
    sheet: t("Which sheet has your words?"),
    separator: t("Where does each word end?"),
    header: t("Where do your words begin?"),
    column: t("Which of these are your words?"),
    hints: t("Which of these are the hints?"),
  }[topic];
}

function caption({ topic }: Question, way: string): string | undefined {
  if (topic === "sheet") return way;
  if (topic === "column" && way === "all") return t("All of them");
}

/** What the server had to guess, and the switch for hints. */
export function Doubts({ questions }: { questions: Question[] }) {
  const doubts = questions.filter(({ sure }) => !sure);
  const hints = questions.find(({ topic }) => topic === "hints");
  return (
    <>
      {hints && <Hints question={hints} />}
      {doubts.length > 0 && (
        <section class="words-doubts">
          <p role="status">{t("We had to guess. If it is wrong, tap what you meant.")}</p>
          {doubts.map((question) => (
            <Ways key={question.topic} question={question} />
          ))}
        </section>
      )}
    </>
  );
}

export function OtherWays({ questions }: { questions: Question[] }) {
  const others = questions.filter(({ sure, topic }) => sure && topic !== "hints");
  if (others.length === 0) return null;
  return (
    <Fold label={t("Read the list another way")}>
      {others.map((question) => (
        <Ways key={question.topic} question={question} />
      ))}
    </Fold>
  );
}

function Hints({ question }: { question: Question }) {
  const ways = question.ways.filter(([way]) => way !== "no");
  const isOn = (wanted.value?.hints ?? question.taken) !== "no";
  const [, sample = []] = ways.find(([way]) => way === question.taken) ?? ways[0] ?? [];
  return (
    <>
      <Switch
        label={t("Keep hints")}
        hint={t("Players can tap a word for its hint: {example}", { example: sample[0] ?? "" })}
        value={isOn}
        onChange={(on) => choose("hints", on ? "yes" : "no")}
      />
      {isOn && ways.length > 1 && <Ways question={{ ...question, ways }} />}
    </>
  );
}

function Ways({ question }: { question: Question }) {
  const name = useId();
  const [showsAll, setShowsAll] = useState(false);
  // The first guess stays in sight, so that no row moves under a thumb.
  const [guessed] = useState(question.taken);
  const { topic, taken, ways } = question;
  const chosen = ways.find(([way]) => way === wanted.value?.[topic])?.[0] ?? taken;
  const isFew = showsAll || ways.length <= SHOWN_AT_FIRST + 1;
  const shown = ways.filter(
    ([way], index) => isFew || index < SHOWN_AT_FIRST || [guessed, taken].includes(way),
  );
  return (
    <fieldset class="words-ways">
      <legend>{asked(question)}</legend>
      {shown.map(([way, sample]) => (
        <label key={way} class="paper">
          <input
            class="covering-input"
            type="radio"
            name={name}
            checked={way === chosen}
            onChange={() => choose(topic, way)}
          />
          <Icon name="check" />
          <span>
            {caption(question, way) && <small dir="auto">{caption(question, way)}</small>}
            {sample.map((word, index) => (
              <bdi key={index}>{word}</bdi>
            ))}
          </span>
        </label>
      ))}
      {shown.length < ways.length && (
        <Button kind="quiet" onClick={() => setShowsAll(true)}>
          {t("None of these")}
        </Button>
      )}
    </fieldset>
  );
}
