/** A moment, a final score and an award, as they are drawn in a saved picture. */

import { shortName } from "../../ui/PlayerChip";
import { t } from "../../ui/text";
import type { Award } from "../awards";
import { citation, namesOf } from "../captions";
import { type AlbumMoment, type Finisher, type Reading, readingsOf, thumbnailOf } from "../moments";
import type { Box, Easel } from "./easel";

export const CARD_WIDTH = 400;
export const AWARD_HEIGHT = 150;
export const FINISHER_HEIGHT = 88;

const PADDING = 20;
const INNER = CARD_WIDTH - 2 * PADDING;
const READINGS_TOP = PADDING + INNER + 112;
const LINE = 40;
const MOST_TOKENS = 5;
const TOKEN = 30;
const TOKEN_STEP = 22;
const ASIDE = { size: 20, colour: "ink-soft", align: "right" } as const;

function square(x: number, middle: number, side: number): Box {
  return { x, y: middle - side / 2, width: side, height: side };
}

export function cardHeight(moment: AlbumMoment): number {
  return READINGS_TOP + readingsOf(moment).length * LINE + PADDING;
}

export async function drawMoment(
  easel: Easel,
  moment: AlbumMoment,
  box: Box,
  cast = "shadow",
): Promise<void> {
  const { subject, maker } = moment;
  const left = box.x + PADDING;
  const below = box.y + PADDING + INNER;
  easel.paper(box, "paper", cast);
  await easel.picture(<moment.Picture />, square(left, below - INNER / 2, INNER));

  const Thumbnail = thumbnailOf(moment);
  const width = Thumbnail ? INNER - 96 : INNER;
  if (Thumbnail) await easel.picture(<Thumbnail />, square(left + INNER - 86, below + 56, 86));
  await easel.text(subject.name(), left, below + 36, { size: 42, width });
  easel.token(maker.badge, square(left, below + 82, 34));
  await easel.text(maker.name, left + 44, below + 83, { size: 26, width: width - 44 });

  for (const [index, reading] of readingsOf(moment).entries())
    await drawReading(easel, reading, left, box.y + READINGS_TOP + (index + 0.5) * LINE);
}

async function drawReading(
  easel: Easel,
  { subject, right, count, people }: Reading,
  left: number,
  y: number,
) {
  const colour = right ? "right-text" : "wrong-text";
  easel.icon(right ? "check" : "close", colour, square(left, y, 24));
  let x = left + 30;
  if (!right && subject.Thumbnail) {
    await easel.picture(<subject.Thumbnail />, square(x, y, 34));
    x += 42;
  }
  const label = right ? t("Got it") : subject.name();
  const shown = people.slice(0, MOST_TOKENS);
  const tokensLeft = left + INNER - TOKEN - (shown.length - 1) * TOKEN_STEP;
  for (const [index, { badge }] of shown.entries())
    easel.token(badge, square(tokensLeft + index * TOKEN_STEP, y, TOKEN));
  const unshown = count - shown.length;
  const note = shown.length === 0 ? `${count}×` : unshown > 0 ? `+${unshown}` : "";
  const end = tokensLeft - 8 - (await easel.text(note, tokensLeft - 6, y, { ...ASIDE, width: 50 }));
  x += await easel.text(label, x, y, { size: 25, width: end - x, colour: right ? colour : "ink" });
  const names = namesOf(people);
  // Names are only added where they fit at a size that can be read.
  if (!note && names.length * ASIDE.size * 0.5 < end - x - 14)
    await easel.text(names, end, y, { ...ASIDE, width: end - x - 14 });
}

export async function drawFinisher(
  easel: Easel,
  { name, badge, score, won }: Finisher,
  box: Box,
): Promise<void> {
  const middle = box.y + box.height / 2;
  const colour = won ? "on-colour" : "ink";
  easel.paper(box, won ? "sun" : "paper", won ? "shadow-strong" : "shadow");
  easel.token(badge, square(box.x + PADDING, middle, 56));
  const right = box.x + box.width - PADDING;
  const taken = await easel.text(String(score), right, middle, {
    size: 52,
    width: 90,
    colour,
    align: "right",
  });
  const x = box.x + PADDING + 70;
  await easel.text(shortName(name), x, middle, { size: 36, width: right - taken - 14 - x, colour });
}

export async function drawAward(easel: Easel, award: Award, box: Box): Promise<void> {
  const { title, reason, colour } = citation(award);
  const middle = box.y + box.height / 2;
  const side = box.height - 2 * PADDING;
  easel.paper(box, colour, "shadow-strong");
  if (award.moment) await easel.picture(<award.moment.Picture />, square(box.x + PADDING, middle, side));
  else {
    const each = side / award.winners.length;
    for (const [index, { badge }] of award.winners.entries())
      easel.token(badge, square(box.x + PADDING + index * each, middle, each));
  }
  const x = box.x + side + 2 * PADDING;
  const look = { width: box.width - side - 3 * PADDING, colour: "on-colour" };
  await easel.text(title, x, middle - 36, { ...look, size: 34 });
  await easel.text(namesOf(award.winners), x, middle + 4, { ...look, size: 27 });
  await easel.text(reason, x, middle + 38, { ...look, size: 21 });
}
