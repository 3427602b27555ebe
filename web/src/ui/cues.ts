/** The score of every sound: a few notes each, so there is nothing to download. */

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
  tap: [{ pitch: 79, to: 72, at: 0, seconds: 0.06, voice: "sine", volume: 0.6 }],
  /** A piece or a token is put down. */
  drop: [{ pitch: 57, to: 45, at: 0, seconds: 0.1, voice: "triangle" }],
  deal: [{ pitch: 100, to: 112, at: 0, seconds: 0.09, voice: "noise" }],
  flip: [
    { pitch: 92, to: 110, at: 0, seconds: 0.12, voice: "noise" },
    { pitch: 62, to: 55, at: 0.1, seconds: 0.07, voice: "triangle", volume: 0.7 },
  ],
  /** Somebody has joined, or has made their move. */
  pop: [{ pitch: 64, to: 83, at: 0, seconds: 0.12, voice: "sine" }],
  /** This player is needed. */
  turn: run([79, 84, 79, 84], 0.1, 0.2),
  start: run([60, 64, 67, 72], 0.08, 0.3),
  tick: [{ pitch: 88, at: 0, seconds: 0.04, voice: "square", volume: 0.25 }],
  /** One beat of Figurata's count. */
  count: [
    { pitch: 67, at: 0, seconds: 0.3, voice: "triangle" },
    { pitch: 91, at: 0, seconds: 0.06, voice: "sine", volume: 0.4 },
  ],
  timeUp: [55, 62, 68].map((pitch): Note => ({ pitch, at: 0, seconds: 0.9, voice: "triangle", volume: 0.6 })),
  /** The beat before a reveal. */
  drumroll: Array.from(
    { length: 16 },
    (_, beat): Note => ({
      pitch: 76,
      at: beat * 0.055,
      seconds: 0.07,
      voice: "noise",
      volume: 0.5 + beat / 12,
    }),
  ),
  right: run([76, 79, 84], 0.075, 0.35),
  wrong: [
    { pitch: 55, to: 54, at: 0, seconds: 0.18, voice: "sawtooth", volume: 0.3 },
    { pitch: 51, to: 47, at: 0.17, seconds: 0.4, voice: "sawtooth", volume: 0.3 },
  ],
  point: run([83, 88], 0.06, 0.22),
  fanfare: [...run([67, 67, 67, 72, 76], 0.13, 0.2), ...run([60, 72, 76, 79, 84], 0.02, 1.3, 0.7)],
} satisfies Record<string, Note[]>;

export type Cue = keyof typeof CUES;
