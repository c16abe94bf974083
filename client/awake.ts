// Keeps the screen on: by a wake lock, or by a silent video where there is none, as on plain http.
import NoSleep from "@zakj/no-sleep";

const noSleep = new NoSleep();
// Hide the library's video from screen readers: it is not content, and its title is in English.
const video = document.querySelector<HTMLVideoElement>("body > video");
video?.removeAttribute("title");
video?.setAttribute("aria-hidden", "true");
// The library rewinds the video whenever it passes 0.5 s, and frequent seeks cost frames. Below 1/8 speed, Firefox
// drops the audio track that keeps the screen on.
if (video) video.playbackRate = video.defaultPlaybackRate = 1 / 8;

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

// On these events the library takes a second lock and leaks the first, so release it first.
for (const type of ["visibilitychange", "fullscreenchange"]) {
  addEventListener(
    type,
    () => {
      noSleep.disable();
      void update();
    },
    true,
  );
}
// A browser may refuse the video until somebody has pressed something.
for (const type of ["click", "touchend", "keydown"]) addEventListener(type, () => void update(), true);

export function stayAwake(wish: boolean): void {
  wanted = wish;
  void update();
}
