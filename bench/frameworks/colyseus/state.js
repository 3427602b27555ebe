// The toy game's state in Colyseus's own terms.

import { schema, t } from "@colyseus/schema";

const Piece = schema({ piece: t.string(), x: t.float32(), y: t.float32(), angle: t.uint16() }, "Piece");
const Slot = schema({ slot: t.uint8(), word: t.string(), faceDown: t.boolean() }, "Slot");
const Shape = schema({ maker: t.uint8(), slot: t.uint8(), pieces: t.array(Piece) }, "Shape");
const Secret = schema(
  { slot: t.uint8(), pick: t.uint8(), drags: t.uint8(), canvas: t.array(Piece) },
  "Secret",
);

const Player = schema(
  {
    id: t.string(),
    name: t.string(),
    badge: t.uint8(),
    connected: t.boolean(),
    way: t.string(),
    wins: t.uint8(),
    score: t.uint8(),
    done: t.boolean(),
    picked: t.uint8(),
  },
  "Player",
);

const Table = schema(
  {
    version: t.uint32(),
    step: t.uint32(),
    phase: t.string(),
    round: t.uint8(),
    showing: t.uint8(),
    players: t.array(Player),
    slots: t.array(Slot),
    shapes: t.array(Shape),
  },
  "Table",
);

const State = schema({ table: Table, secrets: t.array(Secret).view() }, "State");

export function asSchema({ table, secrets }) {
  const all = (Kind, items) => items.map((item) => new Kind(item));
  return new State({
    table: new Table({
      ...table,
      players: all(Player, table.players),
      slots: all(Slot, table.slots),
      shapes: table.shapes.map((shape) => new Shape({ ...shape, pieces: all(Piece, shape.pieces) })),
    }),
    secrets: secrets.map((secret) => new Secret({ ...secret, canvas: all(Piece, secret.canvas) })),
  });
}
