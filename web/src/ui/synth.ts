/** Turns a cue's notes into sound. */
import { CUES, type Cue, type Note } from "./cues";

const VOLUME = 0.22;

function hertz(pitch: number): number {
  return 440 * 2 ** ((pitch - 69) / 12);
}

/** A band of noise, as of paper on paper. */
function rustle(audio: BaseAudioContext, seconds: number) {
  const buffer = audio.createBuffer(1, Math.ceil(audio.sampleRate * seconds), audio.sampleRate);
  const samples = buffer.getChannelData(0);
  samples.set(samples.map(() => Math.random() * 2 - 1));
  const source = new AudioBufferSourceNode(audio, { buffer });
  return { source, tuned: source.connect(new BiquadFilterNode(audio, { type: "bandpass" })) };
}

function tone(audio: BaseAudioContext, type: OscillatorType) {
  const source = new OscillatorNode(audio, { type });
  return { source, tuned: source };
}

function playNote(audio: BaseAudioContext, note: Note, semitones: number): void {
  const start = audio.currentTime + note.at;
  const end = start + note.seconds;
  const { source, tuned } = note.voice === "noise" ? rustle(audio, note.seconds) : tone(audio, note.voice);
  const { frequency } = tuned as OscillatorNode | BiquadFilterNode;
  frequency.setValueAtTime(hertz(note.pitch + semitones), start);
  frequency.exponentialRampToValueAtTime(hertz((note.to ?? note.pitch) + semitones), end);

  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(VOLUME * (note.volume ?? 1), start + 0.006);
  envelope.gain.exponentialRampToValueAtTime(0.001, end);
  tuned.connect(envelope).connect(audio.destination);
  source.start(start);
  source.stop(end);
}

export function playCue(audio: BaseAudioContext, cue: Cue, semitones = 0): void {
  for (const note of CUES[cue]) playNote(audio, note, semitones);
}
