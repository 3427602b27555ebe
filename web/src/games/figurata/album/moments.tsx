/** Each figure that was presented is one moment of the album, unless the host has hidden it. */
import type { AlbumLookups, Moment } from "../../../sdk/moments";
import { t } from "../../../ui/text";
import type { FigurataScoresheet, TeamsScoresheet, TogetherScoresheet } from "../protocol";
import { CardPicture, FigureCard, PosePicture, type Strokes } from "./pictures";

function cardOf(number: number, strokes: Strokes = []) {
  return {
    strokes,
    name: () => t("Figure {number}", { number }),
    Thumbnail: () => <FigureCard strokes={strokes} />,
  };
}

export function readMoments(
  sheet: FigurataScoresheet | TeamsScoresheet | TogetherScoresheet,
  { personAt }: AlbumLookups,
): Moment[] {
  // Where being first earned nothing, the album has no award for it either.
  const wasRace = sheet.game !== "figurata" || sheet.options.runner;
  return sheet.turns.flatMap((turn, turnIndex) => {
    const maker = personAt(turn.presenter);
    const cards = turn.grid.map((id, index) => cardOf(index + 1, sheet.strokes[id]));
    const card = (number: number) => cards[number - 1] ?? cardOf(number);
    return turn.figures.flatMap(({ number, pose, guesses, seconds, hidden }, figureIndex) => {
      if (hidden) return [];
      const subject = card(number);
      const seenPose = pose?.joints.some(Boolean) ? pose : null;
      return {
        maker,
        place: { round: turnIndex + 1, maker: turn.presenter, figure: figureIndex + 1 },
        subject,
        guesses: guesses.map(([seat, guess], index) => ({
          by: personAt(seat),
          subject: card(guess),
          seconds: wasRace ? seconds[index] : undefined,
        })),
        Picture: () =>
          seenPose ? (
            <PosePicture pose={seenPose} badge={maker.badge} />
          ) : (
            <CardPicture strokes={subject.strokes} badge={maker.badge} />
          ),
        showsSubject: !seenPose,
      };
    });
  });
}
