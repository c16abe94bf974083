import { batch, createSignal, onCleanup } from "solid-js";
import type { Intake } from "../observer/intake";
import type { Replay } from "./decode";

/** Plays a replay into a feed, for as long as the calling component lives. */
export function createPlayhead({ moments, card, gap }: Replay, feed: Intake, firstSpeed: number) {
  const [time, setTime] = createSignal(0);
  const [playing, setPlaying] = createSignal(true);
  const [speed, setSpeed] = createSignal(firstSpeed);
  const ended = () => time() >= card.duration;
  let next = 0;

  function seek(wanted: number): void {
    const to = Math.max(0, Math.min(card.duration, wanted));
    const shown = next;
    const back = to < time();
    if (back) {
      feed.rewind();
      next = 0;
    }
    for (let moment; (moment = moments[next]) && (moment.time <= to || to === card.duration); next++) {
      feed.take(moment.update, moment.time);
    }
    batch(() => {
      setTime(to);
      if (back || next !== shown) feed.publish();
    });
  }

  function toggle(): void {
    if (!ended()) return void setPlaying(!playing());
    seek(0);
    setPlaying(true);
  }

  let last = performance.now();
  let frame = requestAnimationFrame(function advance(now) {
    // A hidden tab gets no frames, and must not skip ahead when it is shown again.
    const elapsed = Math.max(0, Math.min(250, now - last));
    last = now;
    frame = requestAnimationFrame(advance);
    if (!playing() || ended()) return;
    const to = time() + elapsed * speed();
    seek(gap && to > gap.from && to < gap.to ? gap.to : to);
  });
  onCleanup(() => cancelAnimationFrame(frame));
  seek(0);

  return { time, ended, seek, toggle, speed, setSpeed, playing: () => playing() && !ended() };
}
