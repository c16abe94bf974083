// Keeps the screen on: by a wake lock, or by a silent video where there is none, as on plain http.
import NoSleep from "@zakj/no-sleep";
import { setAudioSession } from "./sound";

const noSleep = new NoSleep();
let wanted = false;
let asking = false;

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

/** The clip has a silent sound track. Played as it is, that would stop the phone's music. */
function spareMusic(video: HTMLVideoElement): void {
  // WebKit stays awake only for a video that could be heard, so there it is mixed with the music.
  if (navigator.vendor.startsWith("Apple")) return setAudioSession("ambient");
  video.muted = true;
  // Chromium stays awake for a muted video only while it covers a good part of the window.
  video.style.cssText = "position:fixed;top:0;left:0;width:100%;height:100%;z-index:-1;opacity:0;pointer-events:none";
}

const video = document.querySelector<HTMLVideoElement>("body > video");
if (video) {
  // Hide it from screen readers: it is not content, and its title is in English.
  video.removeAttribute("title");
  video.setAttribute("aria-hidden", "true");
  // The library rewinds the video whenever it passes 0.5 s, and frequent seeks cost frames. Below 1/8 speed, Firefox
  // drops the audio track that keeps the screen on.
  video.playbackRate = video.defaultPlaybackRate = 1 / 8;
  // The system pauses it for a phone call, and the library does not notice.
  video.onpause = () => video.paused && noSleep.enabled && restart();
  spareMusic(video);
}

// On these events the library takes a second lock and leaks the first, so release it first.
for (const type of ["visibilitychange", "fullscreenchange"]) addEventListener(type, restart, true);
// A browser may refuse the video until somebody has pressed something.
for (const type of ["click", "touchend", "keydown"]) addEventListener(type, () => void update(), true);

export function stayAwake(wish: boolean): void {
  wanted = wish;
  void update();
}
