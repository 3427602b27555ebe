/** One round in twenty seconds, acted out with the real pieces. */
import type { TeamGoal } from "../../net/protocol";
import { GoalMeter } from "../../sdk/GoalMeter";
import { classes } from "../../ui/classes";
import { Icon } from "../../ui/Icon";
import { Pacing, usePace } from "../../ui/Pacing";
import { Token } from "../../ui/Token";
import { deckWord, t } from "../../ui/text";
import { Word } from "../../ui/Word";
import { points } from "./canvas/pieces";
import { BonusPicture } from "./parts/Bonus";
import { FlipCard } from "./parts/FlipCard";
import { Points } from "./parts/Points";
import { WordPicture } from "./pictures/WordPicture";
import { sheetColours } from "./Shape";
import { isLight, isUntimed } from "./selectors";
import { ShrinkingHand } from "./together/ShrinkingHand";
import "./HowTo.css";

const TICK_MS = 500;
const LOOP_SECONDS = 24;
const MAKER = 1;
const ANSWER = "sailboat";
/** Each piece starts where its way in is clear, since pieces never overlap. */
const BOAT = [
  { piece: "tub", from: [0.26, 0.68, 40], to: [0.5, 0.6, 0] },
  { piece: "spike", from: [0.78, 0.33, 35], to: [0.585, 0.36, 0] },
  { piece: "wedge", from: [0.25, 0.3, -140], to: [0.42, 0.377, -90] },
  { piece: "wave", from: [0.72, 0.8, -30], to: [0.5, 0.77, 0] },
];
const PICKS = [
  { word: "tent", badges: [3] },
  { word: ANSWER, badges: [0, 2] },
  { word: "rocket", badges: [] },
];
const NOTHING = { points: 0, word: false, piece: false };
const BONUSES = [
  { ...NOTHING, points: 2 },
  { ...NOTHING, piece: true },
  { ...NOTHING, word: true },
];

type Scene = "word" | "build" | "bonus" | "guess" | "score" | "team" | "shrink" | "hurry";
const STANDARD: [Scene, number][] = [
  ["word", 0],
  ["build", 3],
  ["bonus", 8],
  ["guess", 12],
  ["score", 16],
];
const LIGHT: [Scene, number][] = [
  ["word", 0],
  ["build", 3.5],
  ["guess", 10],
  ["score", 15],
];
const TOGETHER: [Scene, number][] = [
  ["word", 0],
  ["build", 3],
  ["guess", 8.5],
  ["team", 12],
  ["shrink", 17],
];
const CROWD: [Scene, number][] = [
  ["word", 0],
  ["build", 3],
  ["guess", 8.5],
  ["hurry", 12.5],
  ["score", 17],
];
const GOAL: TeamGoal = { possible: 8, stars: [2, 4, 6], best: null };

export const HowTo = () => <Lesson script={isLight() ? LIGHT : STANDARD} />;
export const TogetherHowTo = () => <Lesson script={TOGETHER} />;
export const CrowdHowTo = () => <Lesson script={isUntimed() ? LIGHT : CROWD} />;

function Lesson({ script }: { script: [Scene, number][] }) {
  const pace = usePace(TICK_MS);
  const seconds = ((pace.tick * TICK_MS) / 1000) % LOOP_SECONDS;
  const current = script.findLastIndex(([, from]) => from <= seconds);
  const scene = script[current]?.[0] ?? "word";
  const captions = {
    word: t("You get a secret word."),
    build: t("Build it from your pieces."),
    bonus: t("Finish early to grab the best bonus."),
    guess: t("Then guess what the others built."),
    hurry: t("Once most have picked, the rest have ten seconds."),
    score: t("A right pick scores for guesser and maker!"),
    team: t("Every right pick takes your team towards a star!"),
    shrink: t("Each round you have one piece fewer."),
  };
  return (
    <div class="lesson" data-scene={scene} style={sheetColours(MAKER)}>
      <div class="lesson-sheet" aria-hidden="true">
        <svg viewBox="0.08 0.11 0.84 0.84" aria-hidden="true">
          {BOAT.map(({ piece, from, to }, order) => {
            const [x, y, angle] = scene === "word" ? from : to;
            const transform = `translate(${x}px, ${y}px) rotate(${angle}deg)`;
            return (
              <g key={piece} class="lesson-piece" style={{ transform, "--order": order }}>
                <polygon points={points(piece)} />
                {scene === "build" && <circle class="lesson-finger" r="0.045" />}
              </g>
            );
          })}
        </svg>
        {scene === "team" && (
          <span class="lesson-prize lesson-goal">
            <GoalMeter score={2} goal={GOAL} />
          </span>
        )}
        {scene === "hurry" && (
          <span class="lesson-prize lesson-hurry">
            <Icon name="clock" />
            10
          </span>
        )}
        {scene === "score" && (
          <span class="lesson-prize">
            <Token badge={MAKER} />
            <Points points={2} />
          </span>
        )}
      </div>
      <div class="lesson-props" aria-hidden="true">
        <Props scene={scene} />
      </div>
      <p class="lesson-caption" aria-live="polite">
        <span key={scene}>{captions[scene]}</span>
      </p>
      <Pacing pace={pace} scenes={script.length} current={current} />
    </div>
  );
}

function Props({ scene }: { scene: Scene }) {
  if (scene === "word" || scene === "build")
    return <FlipCard face={{ word: deckWord(ANSWER), card: ANSWER }} />;
  if (scene === "shrink") return <ShrinkingHand size={5} />;
  if (scene === "bonus") {
    return (
      <div key="bonuses" class="lesson-cards">
        {BONUSES.map((bonus, index) => (
          <span key={index} class="paper">
            <BonusPicture bonus={bonus} />
            <span class="lesson-tokens">{index === 0 && <Token badge={MAKER} />}</span>
          </span>
        ))}
      </div>
    );
  }
  return (
    <div key="picks" class="lesson-cards">
      {PICKS.map(({ word, badges }) => {
        const right = scene !== "guess" && scene !== "hurry" && word === ANSWER;
        return (
          <span key={word} class={classes("paper", right && "slot-right")}>
            {right && <Icon name="check" />}
            <WordPicture card={word} />
            <Word text={deckWord(word)} />
            <span class="lesson-tokens">
              {badges.map((badge) => (
                <Token key={badge} badge={badge} />
              ))}
              {right && <Points points={scene === "team" ? badges.length : 1} />}
            </span>
          </span>
        );
      })}
    </div>
  );
}
