// Calls somebody who is not looking at the page. It needs no game state, so any page can use it.
import { muted, play, setAudioSession, type Tune } from "../sound";
import { text } from "../text/party";
import { setTitleNotice } from "../ui/title";

interface Call {
  /** Replaces the tab's title. */
  title: () => string;
  tune: Tune;
}

const TO_PLAY: Call = {
  title: () => text().call,
  tune: { notes: [72, 76, 79, 84, 0, 72, 76, 79, 84, 84], step: 120, buzz: [400, 120, 400, 120, 700] },
};

const REPEAT_MS = 3000;
/** After a minute of these, only the title calls. */
const MAX_RINGS = 20;
const ANSWERS = ["pointerdown", "keydown", "visibilitychange"];

let timer: number | undefined;

function ring(tune: Tune, count: number): void {
  if (count > MAX_RINGS) return setAudioSession("ambient");
  // The first ring spares the music, for somebody who answers at once.
  if (count > 1 && !muted()) setAudioSession("playback");
  play(tune);
  timer = window.setTimeout(() => ring(tune, count + 1), REPEAT_MS);
}

function answer(): void {
  if (!document.hidden) stopCall();
}

/** Rings, in place of any earlier call, until `stopCall`, a press, or a return to the tab. */
export function startCall({ title, tune } = TO_PLAY): void {
  stopCall();
  setTitleNotice(title);
  ring(tune, 1);
  for (const type of ANSWERS) addEventListener(type, answer, true);
}

/** Safe when nothing rings. */
export function stopCall(): void {
  clearTimeout(timer);
  setTitleNotice();
  setAudioSession("ambient");
  for (const type of ANSWERS) removeEventListener(type, answer, true);
}
