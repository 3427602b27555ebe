/** Lays out and saves one moment, or a whole game, as a PNG. */
import type { AlbumView } from "../../net/protocol";
import { Wordmark } from "../../shell/art/Wordmark";
import { awardsOf } from "../awards";
import { day, gameTitle, subjectName, tableTitle, wonBy } from "../captions";
import { type Moment, momentsOf } from "../moments";
import { AWARD_HEIGHT, CARD_WIDTH, cardHeight, drawAward, drawMoment } from "./cards";
import { Easel } from "./easel";
import { fileName } from "./sizes";

const MARGIN = 60;
const GAP = 32;

/** A strip across the poster, which draws itself once its top is known. */
interface Band {
  height: number;
  draw(easel: Easel, y: number): Promise<unknown>;
}

export async function saveSnapshot(moment: Moment): Promise<void> {
  const card = { x: 24, y: 24, width: CARD_WIDTH, height: cardHeight(moment) };
  const width = CARD_WIDTH + 54;
  const easel = new Easel(width, card.height + 112, 2.5);
  await drawMoment(easel, moment, card);
  await easel.picture(<Wordmark />, { x: width / 2 - 45, y: card.height + 44, width: 90, height: 55 });
  await easel.save(fileName(subjectName(moment.subject), moment.maker.name));
}

export async function savePoster(album: AlbumView): Promise<void> {
  const moments = momentsOf(album);
  const columns = columnsFor(album.tables.map(({ number }) => momentsAt(moments, number).length));
  const width = columns * (CARD_WIDTH + GAP) - GAP;
  const bands = [
    heading(album, width),
    ...awardRows(moments, width),
    ...album.tables.flatMap((table) => [
      caption(album.tables.length > 1 ? `${tableTitle(table)} · ${wonBy(table)}` : wonBy(table), width),
      ...rowsOf(momentsAt(moments, table.number), columns).map(momentRow),
    ]),
  ];

  const height = bands.reduce((sum, band) => sum + band.height + GAP, -GAP);
  const easel = new Easel(width + 2 * MARGIN, height + 2 * MARGIN, 1.5);
  let y = MARGIN;
  for (const band of bands) {
    await band.draw(easel, y);
    y += band.height + GAP;
  }
  await easel.save(fileName(gameTitle(album), day(album.played)));
}

function momentsAt(moments: Moment[], table: number): Moment[] {
  return moments.filter((moment) => moment.table === table);
}

/** Near the shape of a sheet of paper, with as few gaps in the tables' last rows as can be. */
function columnsFor(counts: number[]): number {
  const fewest = Math.max(3, Math.floor(Math.sqrt(counts.reduce((sum, count) => sum + count, 0))));
  const gaps = (columns: number) =>
    counts.reduce((sum, count) => sum + (columns - 1 - ((count + columns - 1) % columns)), 0);
  return [fewest + 1, fewest + 2].reduce(
    (best, columns) => (gaps(columns) < gaps(best) ? columns : best),
    fewest,
  );
}

function rowsOf<T>(items: T[], columns: number): T[][] {
  return Array.from({ length: Math.ceil(items.length / columns) }, (_, row) =>
    items.slice(row * columns, (row + 1) * columns),
  );
}

function heading(album: AlbumView, width: number): Band {
  return {
    height: 170,
    async draw(easel, y) {
      const room = width - 300;
      await easel.text(gameTitle(album), MARGIN, y + 56, { size: 110, width: room });
      await easel.text(day(album.played), MARGIN, y + 138, { size: 38, width: room, colour: "ink-soft" });
      await easel.picture(<Wordmark />, { x: MARGIN + width - 260, y, width: 260, height: 159 });
    },
  };
}

function caption(text: string, width: number): Band {
  return { height: 60, draw: (easel, y) => easel.text(text, MARGIN, y + 42, { size: 50, width }) };
}

function awardRows(moments: Moment[], width: number): Band[] {
  const awards = awardsOf(moments);
  const fitInOneRow = awards.length * CARD_WIDTH <= width;
  return rowsOf(awards, fitInOneRow ? Math.max(awards.length, 1) : 2).map((row) => ({
    height: AWARD_HEIGHT,
    async draw(easel, y) {
      const step = (width + GAP) / row.length;
      for (const [index, award] of row.entries())
        await drawAward(easel, award, {
          x: MARGIN + index * step,
          y,
          width: step - GAP,
          height: AWARD_HEIGHT,
        });
    },
  }));
}

function momentRow(row: Moment[]): Band {
  const height = Math.max(...row.map(cardHeight));
  return {
    height,
    async draw(easel, y) {
      const place = (index: number) => ({
        x: MARGIN + index * (CARD_WIDTH + GAP),
        y,
        width: CARD_WIDTH,
        height,
      });
      await Promise.all(row.map((moment, index) => drawMoment(easel, moment, place(index))));
    },
  };
}
