// Keeps the screen on: by a wake lock, or by a silent video where there is none, as on plain http.
import NoSleep from "@zakj/no-sleep";

const noSleep = new NoSleep();
// The library's video is no content, and its title is in English.
const video = document.querySelector<HTMLVideoElement>("body > video");
video?.removeAttribute("title");
video?.setAttribute("aria-hidden", "true");
// The library winds it back whenever it is past half a second, and so many seeks cost the game frames. Any slower, and
// Firefox would drop the sound track that makes it count.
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

// The library would take a second lock on these, and lose hold of the first.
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
