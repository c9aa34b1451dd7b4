/** The page's sounds, made with oscillators and noise, and its vibrations. */
import { setting } from "../settings";

export type Effect = "toss" | "step" | "again" | "backdo" | "capture" | "home" | "win" | "right";

/** Pyeongjo, the five-note mode of Korean folk song, in semitones above its lowest note. */
const SCALE = [0, 2, 5, 7, 9, 12, 14, 17];
const LOWEST_HZ = 392;
const NOISE_SECONDS = 0.1;

let audio: AudioContext | undefined;

/** A volume that falls away, as that of anything struck or plucked does. */
function fading(context: AudioContext, at: number, volume: number, seconds: number): GainNode {
  const node = new GainNode(context, { gain: 0 });
  node.gain.setValueAtTime(volume, at);
  node.gain.exponentialRampToValueAtTime(0.001, at + seconds);
  node.connect(context.destination);
  return node;
}

/** Wood on wood: a burst of noise, ringing at one pitch. */
function knock(context: AudioContext, at: number, frequency: number, volume: number): void {
  const { sampleRate } = context;
  const buffer = new AudioBuffer({ length: Math.round(sampleRate * NOISE_SECONDS), sampleRate });
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => 2 * Math.random() - 1),
    0,
  );
  const noise = new AudioBufferSourceNode(context, { buffer });
  const ring = new BiquadFilterNode(context, { type: "bandpass", frequency, Q: 9 });
  noise.connect(ring).connect(fading(context, at, volume, NOISE_SECONDS));
  noise.start(at);
}

/** A plucked string, or with `bend` below 1 a drum, whose pitch sinks. */
function tone(context: AudioContext, at: number, frequency: number, bend = 1): void {
  const seconds = 0.45;
  const string = new OscillatorNode(context, { type: "triangle", frequency });
  string.frequency.setValueAtTime(frequency, at);
  string.frequency.exponentialRampToValueAtTime(frequency * bend, at + seconds);
  string.connect(fading(context, at, bend < 1 ? 0.5 : 0.22, seconds));
  string.start(at);
  string.stop(at + seconds);
}

function tune(context: AudioContext, at: number, degrees: number[]): void {
  degrees.forEach((degree, i) =>
    tone(context, at + 0.11 * i, LOWEST_HZ * 2 ** ((SCALE[degree] ?? 0) / 12)),
  );
}

const SOUNDS: Record<Effect, (context: AudioContext, at: number) => void> = {
  toss(context, at) {
    for (let bounce = 0; bounce < 8; bounce++) {
      const delay = 0.028 * bounce + 0.02 * Math.random();
      knock(context, at + delay, 900 + 900 * Math.random(), 3 - 0.3 * bounce);
    }
  },
  step: (context, at) => knock(context, at, 760, 1.8),
  again: (context, at) => tune(context, at, [2, 3, 5]),
  backdo: (context, at) => tune(context, at, [3, 0]),
  capture(context, at) {
    tone(context, at, 220, 0.3);
    tone(context, at + 0.14, 260, 0.3);
  },
  home: (context, at) => tune(context, at, [3, 5]),
  win: (context, at) => tune(context, at, [0, 2, 3, 5, 3, 5, 6, 7]),
  right: (context, at) => tune(context, at, [2, 5]),
};

const VIBRATIONS: Partial<Record<Effect, number[]>> = {
  toss: [15, 30, 10],
  again: [40, 50, 40],
  capture: [90],
  win: [60, 60, 60, 60, 200],
};

/** Plays an effect after so many ms. Browsers allow none until the page has been touched. */
export function playEffect(effect: Effect, delay = 0): void {
  if (!navigator.userActivation.hasBeenActive) return;
  if (setting("sound") === "on") {
    audio ??= new AudioContext();
    if (audio.state !== "running") audio.resume().catch(() => undefined); // No speaker, perhaps.
    SOUNDS[effect](audio, audio.currentTime + delay / 1000);
  }
  const pattern = VIBRATIONS[effect];
  if (pattern && setting("vibration") === "on" && canVibrate())
    setTimeout(() => navigator.vibrate(pattern), delay);
}

export function canVibrate(): boolean {
  return "vibrate" in navigator;
}
