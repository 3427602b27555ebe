/** Each shape that was shown is one moment of the album. */
import type { AlbumLookups, Moment, Subject } from "../../sdk/moments";
import type { CrowdScoresheet, ShapelyScoresheet, TogetherScoresheet } from "./protocol";
import { Shape } from "./Shape";

export function readMoments(
  sheet: ShapelyScoresheet | TogetherScoresheet | CrowdScoresheet,
  { personAt, translate }: AlbumLookups,
): Moment[] {
  return sheet.rounds.flatMap((round, index) => {
    const slots = round.words.map((word) => ({ name: () => translate(word) }));
    const inSlot = (slot: number): Subject => slots[slot - 1] ?? { name: () => "" };
    return round.shapes
      .filter(({ hidden, pieces }) => !hidden && pieces.length > 0)
      .map((shape) => {
        const maker = personAt(shape.maker);
        return {
          maker,
          place: { round: "round" in round ? round.round : index + 1, maker: shape.maker },
          subject: inSlot(shape.slot),
          guesses: shape.picks.map(([seat, slot]) => ({ by: personAt(seat), subject: inSlot(slot) })),
          Picture: () => <Shape polygons={shape.pieces.map(({ polygon }) => polygon)} badge={maker.badge} />,
        };
      });
  });
}
