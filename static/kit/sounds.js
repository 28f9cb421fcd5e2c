// Sounds are synthesised, so there is nothing to download.
import { preferences } from "./preferences.js";

// Seconds between notes, then the notes in hertz.
const TUNES = {
  row: [0.05, 392, 494],
  turn: [0.09, 587, 784],
  refused: [0.09, 196, 165],
  tick: [0.04, 988],
  start: [0.1, 392, 523, 659],
  solved: [0.08, 523, 659, 784],
  win: [0.11, 523, 659, 784, 1047, 784, 1047],
  loss: [0.17, 392, 330, 262],
};

let context;

export function play(name) {
  // Browsers refuse sound until the page has been touched.
  if (!preferences.sound || navigator.userActivation?.hasBeenActive === false) return;
  context ??= new AudioContext();
  context.resume();
  const [step, ...notes] = TUNES[name];
  notes.forEach((frequency, index) => {
    const start = context.currentTime + index * step;
    const end = start + step * 2.5;
    const tone = new OscillatorNode(context, { type: "triangle", frequency });
    const volume = new GainNode(context, { gain: 0 });
    volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(0.14, start + 0.01);
    volume.gain.exponentialRampToValueAtTime(0.001, end);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(end);
  });
}
