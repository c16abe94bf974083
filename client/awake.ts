// Keeps the screen on: by a wake lock, or by a playing video where there is none, as on plain http.
import NoSleep from "@zakj/no-sleep";
import { contextOf } from "./art/sprite";
import { setAudioSession } from "./sound";

const noSleep = new NoSleep();
let wanted = false;
let asking = false;

/**
 * The library's clip has a sound track, which would stop the phone's music. Chromium and Firefox stay awake for a
 * stream without one, as long as it is in view.
 */
function replaceClip(video: HTMLVideoElement): void {
  const canvas = Object.assign(document.createElement("canvas"), { width: 2, height: 2 });
  const pen = contextOf(canvas);
  video.muted = true;
  video.srcObject = canvas.captureStream();
  video.style.cssText = "position:fixed;top:0;left:0;opacity:0;pointer-events:none";
  // A stream gets a frame only when its canvas is drawn on.
  video.onplay = () => pen.fillRect(0, 0, 2, 2);
}

/** WebKit stays awake only for a video that could be heard, so there the clip stays, mixed with any other sound. */
function mixClip(video: HTMLVideoElement): void {
  setAudioSession("ambient");
  // The library rewinds the clip whenever it passes 0.5 s, and frequent seeks cost frames.
  video.playbackRate = video.defaultPlaybackRate = 1 / 8;
}

async function update(): Promise<void> {
  if (asking) return;
  if (wanted && !document.hidden && !noSleep.enabled) {
    asking = true;
    // Its types leave out that it returns a promise.
    await (noSleep.enable as () => unknown).call(noSleep);
    asking = false;
  }
  if (!wanted || document.hidden) noSleep.disable();
}

function restart(): void {
  noSleep.disable();
  void update();
}

const video = document.querySelector<HTMLVideoElement>("body > video");
if (video) {
  // Hide it from screen readers: it is not content, and its title is in English.
  video.removeAttribute("title");
  video.setAttribute("aria-hidden", "true");
  // The system pauses it for a phone call, and the library does not notice.
  video.onpause = () => video.paused && restart();
  if (navigator.vendor.startsWith("Apple")) mixClip(video);
  else replaceClip(video);
}

// On these events the library takes a second lock and leaks the first, so release it first.
for (const type of ["visibilitychange", "fullscreenchange"]) addEventListener(type, restart, true);
// A browser may refuse the video until somebody has pressed something.
for (const type of ["click", "touchend", "keydown"]) addEventListener(type, () => void update(), true);

export function stayAwake(wish: boolean): void {
  wanted = wish;
  void update();
}
