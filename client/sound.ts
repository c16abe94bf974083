import { createSignal } from "solid-js";
import { readStored, writeStored } from "./storage";

/** MIDI notes of `step` milliseconds each; 0 is a rest. */
export interface Tune {
  notes: number[];
  step: number;
  wave?: OscillatorType;
  /** From 0 to 1. */
  volume?: number;
  /** Semitones that each note slides by. */
  slide?: number;
  /** From -1 for the left ear to 1 for the right. */
  pan?: number;
  /** A vibration pattern to go with it. */
  buzz?: number | number[];
}

export const TUNES = {
  click: { notes: [76], step: 35, volume: 0.4 },
  step: { notes: [50], step: 35, wave: "triangle", volume: 0.7, slide: -5 },
  bump: { notes: [43], step: 90, slide: -9, buzz: 15 },
  refusal: { notes: [50, 46], step: 90, wave: "sawtooth", buzz: 40 },
  tick: { notes: [69], step: 160, buzz: 20 },
  go: { notes: [81], step: 450, buzz: 80 },
  pickup: { notes: [72, 76, 79, 84, 88], step: 70, buzz: [40, 40, 40] },
  theft: { notes: [57, 0, 60, 0, 63, 64], step: 75, buzz: 90 },
  drop: { notes: [67, 55], step: 60, wave: "triangle" },
  meeting: { notes: [62, 0, 62], step: 110, wave: "sawtooth", slide: 4, buzz: [60, 40, 60] },
  vision: { notes: [72, 74, 78, 82, 86, 90], step: 55, wave: "sine", buzz: 30 },
  compass: { notes: [88, 83, 88], step: 90, wave: "triangle", buzz: 30 },
  open: { notes: [60, 67, 72, 79], step: 100, buzz: 120 },
  victory: { notes: [67, 72, 76, 79, 0, 76, 79, 84, 84], step: 130, buzz: [90, 60, 90, 60, 250] },
  defeat: { notes: [58, 57, 56, 55], step: 340, wave: "sawtooth", slide: -1, buzz: 300 },
} satisfies Record<string, Tune>;

const storedMute = () => readStored("muted") === "1";
const [muted, setMuted] = createSignal(storedMute());
export { muted };

export function toggleMute(): void {
  writeStored("muted", setMuted(!muted()) ? "1" : "0");
}

let audio: AudioContext | undefined;
const [canSound, setCanSound] = createSignal(false);
/** False before the first gesture, and while the system has stopped the sound. */
export { canSound };

/** It is refused without a sound device, during a phone call, and by some browsers outside a gesture. */
function resume(): void {
  if (audio && audio.state !== "running") audio.resume().catch(() => undefined);
}

function onGesture(): void {
  if (!window.AudioContext) return;
  const context = (audio ??= new AudioContext());
  context.onstatechange = () => {
    setCanSound(context.state === "running");
    resume();
  };
  resume();
}

/** Browsers start audio only during a gesture, and stop it for a phone call or a lock. Called once. */
export function keepSoundOn(): void {
  for (const gesture of ["pointerup", "touchend", "keydown"]) addEventListener(gesture, onGesture, true);
  document.addEventListener("visibilitychange", resume);
  // Another page may have changed it while this one was in the back-forward cache.
  addEventListener("pageshow", () => readStored("muted") && setMuted(storedMute()));
}

/**
 * Only Safari has an audio session. `ambient` mixes with other apps' music and obeys the silent switch. `playback` does
 * neither.
 */
export function setAudioSession(type: "ambient" | "playback"): void {
  const { audioSession } = navigator as { audioSession?: { type: string } };
  if (audioSession) audioSession.type = type;
}

const pitch = (note: number) => 440 * 2 ** ((note - 69) / 12);

export function play({ notes, step, wave = "square", volume = 1, slide = 0, pan, buzz }: Tune): void {
  if (muted() || !audio) return;
  if (buzz) navigator.vibrate?.(buzz);
  // Notes queued on a sleeping context would all sound at once when it wakes.
  if (audio.state !== "running") return;
  for (const [index, note] of notes.entries()) {
    if (!note) continue;
    const start = audio.currentTime + (index * step) / 1000;
    const end = start + step / 1000;
    const voice = new OscillatorNode(audio, { type: wave });
    const fader = new GainNode(audio);
    const loudness = volume * (wave === "sine" || wave === "triangle" ? 0.2 : 0.07);
    voice.frequency.setValueAtTime(pitch(note), start).exponentialRampToValueAtTime(pitch(note + slide), end);
    fader.gain.setValueAtTime(loudness, start).linearRampToValueAtTime(0, end + 0.03);
    voice.connect(fader);
    (pan ? fader.connect(new StereoPannerNode(audio, { pan })) : fader).connect(audio.destination);
    voice.start(start);
    voice.stop(end + 0.03);
  }
}
