/**
 * The score of every sound: a few notes each, so there is nothing to download. A phone’s speaker plays
 * little below pitch 71, so every cue has something above that.
 */

export interface Note {
  /** A MIDI number: 60 is middle C. For noise, the centre of its band. */
  pitch: number;
  /** Seconds from the start of the cue. */
  at: number;
  seconds: number;
  voice: OscillatorType | "noise";
  /** The pitch that it slides to. */
  to?: number;
  volume?: number;
}

function run(pitches: number[], gap: number, seconds: number, from = 0): Note[] {
  return pitches.map((pitch, index) => ({ pitch, at: from + index * gap, seconds, voice: "triangle" }));
}

export const CUES = {
  tap: [{ pitch: 79, to: 72, at: 0, seconds: 0.06, voice: "sine", volume: 0.9 }],
  /** A piece or a token is put down. */
  drop: [
    { pitch: 57, to: 45, at: 0, seconds: 0.1, voice: "triangle" },
    { pitch: 77, to: 69, at: 0, seconds: 0.08, voice: "triangle", volume: 1.2 },
  ],
  deal: [{ pitch: 100, to: 112, at: 0, seconds: 0.09, voice: "noise", volume: 2.4 }],
  flip: [
    { pitch: 92, to: 110, at: 0, seconds: 0.12, voice: "noise", volume: 2.8 },
    { pitch: 74, to: 67, at: 0.1, seconds: 0.07, voice: "triangle", volume: 0.7 },
  ],
  /** Somebody has joined, or has made their move. */
  pop: [{ pitch: 71, to: 88, at: 0, seconds: 0.12, voice: "sine" }],
  /** This player is needed. */
  turn: run([79, 84, 79, 84], 0.1, 0.2),
  start: run([60, 64, 67, 72], 0.08, 0.3),
  tick: [{ pitch: 88, at: 0, seconds: 0.04, voice: "square", volume: 0.7 }],
  /** One beat of Figurata's count. */
  count: [
    { pitch: 72, at: 0, seconds: 0.3, voice: "triangle" },
    { pitch: 96, at: 0, seconds: 0.06, voice: "sine", volume: 0.4 },
  ],
  timeUp: [55, 67, 74, 80].map(
    (pitch): Note => ({ pitch, at: 0, seconds: 0.9, voice: "triangle", volume: 0.6 }),
  ),
  /** The beat before a reveal. */
  drumroll: Array.from(
    { length: 16 },
    (_, beat): Note => ({
      pitch: 81,
      at: beat * 0.055,
      seconds: 0.07,
      voice: "noise",
      volume: 1.4 + beat / 5,
    }),
  ),
  right: run([76, 79, 84], 0.075, 0.35),
  wrong: [
    { pitch: 62, to: 61, at: 0, seconds: 0.18, voice: "sawtooth", volume: 1.2 },
    { pitch: 58, to: 54, at: 0.17, seconds: 0.4, voice: "sawtooth", volume: 1.2 },
  ],
  point: run([83, 88], 0.06, 0.22),
  fanfare: [...run([67, 67, 67, 72, 76], 0.13, 0.2), ...run([60, 72, 76, 79, 84], 0.02, 1.3, 0.7)],
} satisfies Record<string, Note[]>;

export type Cue = keyof typeof CUES;
