// The game that both peers run: a small Shapely, with no geometry and no timers. Its rules change the state in
// place, a field at a time, which is what both frameworks track best.

export const SEATS = 6;
const PIECES = 4;
const DRAGS = 2;
const SLOTS = SEATS + 2;
const ROUNDS = 2;
export const MOVES_A_GAME = ROUNDS * SEATS * (DRAGS + 1 + (SEATS - 1) + SEATS);

const some = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const anyWord = () => `word${Math.floor(Math.random() * 216)}`;
const anyPlace = () => Math.round(Math.random() * 1000) / 1000;
const pieces = () => some(PIECES, (index) => ({ piece: `piece${index}`, x: 0.125, y: 0.125, angle: 0 }));

export function newState() {
  return {
    table: {
      version: 0,
      step: 0,
      phase: "make",
      round: 0,
      showing: 0,
      players: some(SEATS, (seat) => ({
        id: `p${seat}`,
        name: `Player ${seat}`,
        badge: seat,
        connected: true,
        way: "in_person",
        wins: 0,
        score: 0,
        done: false,
        picked: 0,
      })),
      slots: some(SLOTS, (index) => ({ slot: index + 1, word: anyWord(), faceDown: false })),
      shapes: some(SEATS, (maker) => ({ maker, slot: 0, pieces: pieces() })),
    },
    secrets: some(SEATS, (seat) => ({ slot: seat + 1, pick: 0, drags: 0, canvas: pieces() })),
  };
}

/** A legal move, from what a player sees. */
export function someMove(table, secret) {
  const { step, phase } = table;
  if (phase === "guess") return { type: "pick", step, slot: 1 + Math.floor(Math.random() * SLOTS) };
  if (phase === "reveal" || secret.drags >= DRAGS) return { type: "done", step };
  return { type: "drag", step, index: secret.drags, x: anyPlace(), y: anyPlace(), angle: 45 };
}

/** Returns whether the move was legal. */
export function play({ table, secrets }, seat, move) {
  const [player, secret] = [table.players[seat], secrets[seat]];
  if (move.step !== table.step || player.done) return false;
  if (move.type === "drag" && table.phase === "make") {
    Object.assign(secret.canvas[move.index], { x: move.x, y: move.y, angle: move.angle });
    secret.drags += 1;
    return true;
  }
  if (move.type !== (table.phase === "guess" ? "pick" : "done")) return false;
  if (move.type === "pick") secret.pick = move.slot;
  player.done = true;
  table.version += 1;
  if (table.players.every(({ done }) => done)) nextStep(table, secrets);
  return true;
}

function nextStep(table, secrets) {
  table.step += 1;
  for (const player of table.players) player.done = false;
  if (table.phase === "make") showShapes(table, secrets);
  else if (table.phase === "guess") reveal(table, secrets);
  else if (table.showing < SEATS - 1) show(table, table.showing + 1);
  else nextRound(table, secrets);
}

function showShapes(table, secrets) {
  secrets.forEach(({ canvas }, maker) => {
    canvas.forEach(({ x, y, angle }, index) => {
      Object.assign(table.shapes[maker].pieces[index], { x, y, angle });
    });
  });
  show(table, 0);
}

function show(table, maker) {
  Object.assign(table, { phase: "guess", showing: maker });
  table.players[maker].done = true;
}

function reveal(table, secrets) {
  const { slot } = secrets[table.showing];
  table.phase = "reveal";
  table.shapes[table.showing].slot = slot;
  table.slots[slot - 1].faceDown = true;
  secrets.forEach((secret, seat) => {
    table.players[seat].picked = secret.pick;
    if (secret.pick === slot) {
      table.players[seat].score += 1;
      table.players[table.showing].score += 1;
    }
    secret.pick = 0;
  });
}

function nextRound(table, secrets) {
  Object.assign(table, { phase: "make", round: (table.round + 1) % ROUNDS });
  for (const slot of table.slots) Object.assign(slot, { word: anyWord(), faceDown: false });
  for (const shape of table.shapes) shape.slot = 0;
  for (const secret of secrets) Object.assign(secret, { slot: (secret.slot % SLOTS) + 1, drags: 0 });
  if (table.round === 0) for (const player of table.players) player.score = 0;
}
