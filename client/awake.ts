// Keeps the screen on: by a wake lock, or by a playing video where there is none, as on plain http.
import NoSleep from "@zakj/no-sleep";
import { contextOf } from "./art/sprite";
import { setAudioSession } from "./sound";

const noSleep = new NoSleep();
const video = document.querySelector<HTMLVideoElement>("body > video");
/**
 * The library's clip has a sound track, which would stop the phone's music, so a stream without one replaces it. But
 * WebKit stays awake only for a video that could be heard. There the clip stays, and is mixed with the music.
 */
const keepsClip = navigator.vendor.startsWith("Apple");

let stream: MediaStream | undefined;
let wanted = false;
let asking = false;

function blankStream(): MediaStream {
  const canvas = Object.assign(document.createElement("canvas"), { width: 2, height: 2 });
  const pen = contextOf(canvas);
  const blank = canvas.captureStream();
  // A stream gets a frame only when its canvas is drawn on.
  pen.fillRect(0, 0, 2, 2);
  return blank;
}

/** Ends the stream too, since a live one keeps the page out of the back-forward cache. */
function release(): void {
  noSleep.disable();
  stream?.getTracks()[0]?.stop();
  stream = undefined;
}

async function update(): Promise<void> {
  if (asking) return;
  if (wanted && !document.hidden && !noSleep.enabled) {
    asking = true;
    if (video && !keepsClip) video.srcObject = stream ??= blankStream();
    // Its types leave out that it returns a promise.
    await (noSleep.enable as () => unknown).call(noSleep);
    asking = false;
  }
  if (!wanted || document.hidden) release();
}

function restart(): void {
  release();
  void update();
}

if (video) {
  // Hide it from screen readers: it is not content, and its title is in English.
  video.removeAttribute("title");
  video.setAttribute("aria-hidden", "true");
  // The system pauses it for a phone call, and the library does not notice.
  video.onpause = () => video.paused && noSleep.enabled && restart();
  if (keepsClip) {
    setAudioSession("ambient");
    // The library rewinds the clip whenever it passes 0.5 s, and frequent seeks cost frames.
    video.playbackRate = video.defaultPlaybackRate = 1 / 8;
  } else {
    video.muted = true;
    // Chromium stays awake for a silent video only while it is in view.
    video.style.cssText = "position:fixed;top:0;left:0;opacity:0;pointer-events:none";
  }
}

// On these events the library takes a second lock and leaks the first, so release it first.
for (const type of ["visibilitychange", "fullscreenchange"]) addEventListener(type, restart, true);
// A browser may refuse the video until somebody has pressed something.
for (const type of ["click", "touchend", "keydown"]) addEventListener(type, () => void update(), true);

export function stayAwake(wish: boolean): void {
  wanted = wish;
  void update();
}
