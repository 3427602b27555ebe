// Notes what a page plays, buzzes and animates. It needs `cues`, the bundle of ui/cues.ts, and no speaker.
(() => {
  const noted = { pitches: [], buzzes: [], animations: [], flights: [] };

  window.AudioContext = class extends OfflineAudioContext {
    constructor() {
      super(1, 1, 44100);
    }
    get state() {
      return "running";
    }
  };
  const { setValueAtTime } = AudioParam.prototype;
  AudioParam.prototype.setValueAtTime = function (value, when) {
    const isPitch = value > 20;
    if (isPitch) noted.pitches.push(Math.round(69 + 12 * Math.log2(value / 440)));
    return setValueAtTime.call(this, value, when);
  };

  navigator.vibrate = (pattern) => noted.buzzes.push(pattern);
  addEventListener("animationstart", ({ animationName }) => noted.animations.push(animationName));

  const { animate } = Element.prototype;
  Element.prototype.animate = function (frames, timing) {
    const place = ({ transform }) => transform.match(/-?[\d.]+/g).slice(0, 2).map(Number);
    if (this.matches(".points")) noted.flights.push([this.textContent, place(frames[0]), place(frames.at(-1))]);
    return animate.call(this, frames, timing);
  };

  /** Each gives what has happened since it was last asked. */
  window.senses = {
    sounds() {
      let played = noted.pitches.splice(0).map((pitch) => `(${pitch})`).join("");
      // The longest first, since a short cue may be part of it.
      return Object.entries(cues.CUES)
        .sort(([, one], [, other]) => other.length - one.length)
        .flatMap(([cue, notes]) => {
          const before = played;
          played = played.replaceAll(notes.map(({ pitch }) => `(${pitch})`).join(""), " ");
          return played === before ? [] : [cue];
        });
    },
    buzzes: () => noted.buzzes.splice(0),
    animations: () => noted.animations.splice(0),
    flights: () => noted.flights.splice(0),
  };
})();
