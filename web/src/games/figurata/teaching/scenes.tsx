// The how-to's five scenes for each game. A scene is drawn anew at each of its beats.
import type { ComponentChildren } from "preact";
import type { Pose } from "../../../body/pose";
import { GoalMeter } from "../../../sdk/GoalMeter";
import { classes } from "../../../ui/classes";
import { Icon } from "../../../ui/Icon";
import { Token } from "../../../ui/Token";
import { t } from "../../../ui/text";
import { Card } from "../board/Card";
import { Shout } from "../classic/Shout";
import { Pictogram } from "../Pictogram";
import { PlusOne } from "../PlusOne";
import { TeamScore } from "../teams/TeamScores";
import { AT_EASE, GOAL, LEVEL, TWIG } from "./poses";
import { hasCount, hasRunner, isCouple } from "./variant";

export const BEATS = 5;
export const PRESENTER = 0;

export interface Scene {
  caption: string;
  pose: Pose;
  props: ComponentChildren;
}

// biome-ignore format: as they lie
const FIGURES = [
  "bow-moon", TWIG.figure, "zigzag-bolt",
  LEVEL.figure, GOAL.figure, "wave-swan",
  "corner-roof", "fork-cactus", "bracket-cup",
];
const ANSWER = FIGURES.indexOf(GOAL.figure);
const DECOY = FIGURES.indexOf(TWIG.figure);

/** `pointing` has each guesser's card. */
function SmallBoard({ pointing, locked }: { pointing: number[]; locked: boolean }) {
  return (
    <div class="how-board">
      {FIGURES.map((figure, index) => (
        <span key={figure} class={classes(index === pointing[0] && "how-selected")}>
          <Card figure={figure} number={index + 1} />
          {locked && index === ANSWER && (
            <span class="place-lock">
              <Icon name="lock" />
            </span>
          )}
        </span>
      ))}
      {pointing.map((card, guesser) => (
        <span
          key={guesser}
          class="how-finger"
          style={{ "--x": (card % 3) + guesser * -0.8, "--y": Math.floor(card / 3) }}
        >
          <Token badge={guesser + 1} />
        </span>
      ))}
    </div>
  );
}

function Prize({ card, children }: { card: ComponentChildren; children: ComponentChildren }) {
  return (
    <div class="how-prize">
      <div class="how-prize-card">{card}</div>
      <div class="how-earnings">{children}</div>
    </div>
  );
}

function Earning({ badge, runner }: { badge: number; runner?: boolean }) {
  return (
    <span class="how-earning">
      <Token badge={badge} />
      <PlusOne from=".how-prize-card" />
      {runner && <Pictogram name="runner" />}
    </span>
  );
}

function opening(beat: number, first: string): Scene[] {
  const card = (faceDown: boolean) => <Card figure={GOAL.figure} number={ANSWER + 1} faceDown={faceDown} />;
  return [
    { caption: first, pose: AT_EASE, props: card(beat < 1) },
    {
      caption: t("They make its shape with their body. No talking!"),
      pose: [AT_EASE, LEVEL.pose][beat] ?? GOAL.pose,
      props: card(false),
    },
  ];
}

function finding(beat: number, caption: string): Scene {
  const pointing = beat ? [beat < 2 ? DECOY : ANSWER] : [];
  return { caption, pose: GOAL.pose, props: <SmallBoard pointing={pointing} locked={beat > 2} /> };
}

function pace(beat: number): Scene {
  if (!hasCount()) {
    return {
      caption: t("Take your time: the pose lasts until everyone has guessed."),
      pose: GOAL.pose,
      props: <Shout tone="calm" word={`${beat + 1}/${BEATS}`} caption="" />,
    };
  }
  const call = [t("One!"), t("Two!")][beat];
  return {
    caption: t("Be quick: the second guess starts a count to ten."),
    pose: GOAL.pose,
    props: <Shout tone={call ? "call" : "count"} word={call ?? String(beat + 1)} caption="" />,
  };
}

export function classicScenes(beat: number): Scene[] {
  return [
    ...opening(beat, t("One player gets a secret figure.")),
    finding(beat, t("The others find it. Tap a card, then tap again to lock it in.")),
    pace(beat),
    {
      caption: hasRunner()
        ? t("A right guess scores for you both. First and right earns a bonus.")
        : t("A right guess scores for you both."),
      pose: GOAL.pose,
      props: (
        <Prize card={<Card figure={GOAL.figure} faceDown={beat < 1} verdict={beat < 1 ? null : "right"} />}>
          {beat > 1 && <Earning badge={PRESENTER} />}
          {beat > 2 && <Earning badge={1} runner={hasRunner()} />}
        </Prize>
      ),
    },
  ];
}

function conferring(beat: number): Scene {
  return {
    caption: t("Teammates point and confer. The first card locked in counts."),
    pose: GOAL.pose,
    props: <SmallBoard pointing={beat ? [ANSWER, beat < 3 ? DECOY : ANSWER] : []} locked={beat > 3} />,
  };
}

/** The two scenes in which cards are won, with `score` to show how many. */
function winning(beat: number, last: string, score: (cards: number) => ComponentChildren): Scene[] {
  const prize = (figure: string, won: boolean, cards: number) => (
    <Prize card={<Card key={figure} figure={figure} verdict={won ? "right" : null} />}>{score(cards)}</Prize>
  );
  const second = beat < 3 ? GOAL : LEVEL;
  const third = beat < 2 ? { figure: "wave-swan", pose: AT_EASE } : TWIG;
  return [
    {
      caption: t("Right? The team wins the card, and the next figure starts at once."),
      pose: second.pose,
      props: prize(second.figure, beat === 1 || beat === 2, Math.min(beat, 1)),
    },
    { caption: last, pose: third.pose, props: prize(third.figure, beat > 2, beat > 2 ? 2 : 1) },
  ];
}

export function teamScenes(beat: number): Scene[] {
  return [
    ...opening(beat, t("Two teams take turns. One player gets a secret figure.")),
    conferring(beat),
    ...winning(beat, t("Stuck? Skip it and race the clock. Most cards wins."), (cards) => (
      <TeamScore team={0} cards={cards} playing />
    )),
  ];
}

export function togetherScenes(beat: number): Scene[] {
  return [
    ...opening(beat, t("You play as one team. One of you gets a secret figure.")),
    isCouple()
      ? finding(beat, t("The other finds it. Tap a card, then tap again to lock it in."))
      : conferring(beat),
    ...winning(beat, t("Stuck? Skip it and race the clock. Cards earn you stars."), (cards) => (
      <GoalMeter score={cards} goal={{ possible: 9, stars: [2, 4, 6], best: null }} />
    )),
  ];
}
