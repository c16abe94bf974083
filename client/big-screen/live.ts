import { createEffect, createMemo, createSignal, on, onCleanup } from "solid-js";
import type { ModeName } from "../../modules/protocol/commands";
import { loadMode, modeOf } from "../modes";
import { lobby, select, serverNow } from "../net/store";
import { loadAudience } from "../observer/audience";
import type { Audience, Coverage } from "../observer/coverage";
import type { Intake } from "../observer/intake";
import { playedAt } from "../state/state";
import { digestOf } from "./digest";

const log = select(({ match }) => match.log);
const clock = select(({ match }) => match.clock);

/** Without its code, a mode is still shown as a race. */
const audienceOf = (name: ModeName) =>
  loadMode(name)
    .then(loadAudience)
    .catch(() => loadAudience({}));

/** The lesson of the lobby's mode. Asking for it also fetches that mode's view before its match begins. */
export function followLesson() {
  const name = createMemo(() => lobby()?.settings.mode);
  const [audience, setAudience] = createSignal<Audience>();
  createEffect(
    on(name, async (chosen) => {
      setAudience(undefined);
      const loaded = chosen && (await audienceOf(chosen));
      if (chosen === name()) setAudience(loaded);
    }),
  );
  return () => audience()?.lesson?.();
}

/** The match that the server is showing, and its milliseconds of play. */
export function watchLive() {
  const [tick, setTick] = createSignal(undefined, { equals: false });
  const ticking = setInterval(setTick, 200);
  onCleanup(() => clearInterval(ticking));
  const now = () => playedAt(clock(), serverNow());
  const time = createMemo(on([tick, clock, log], now));

  const [coverage, setCoverage] = createSignal<Coverage>();
  let taken = 0;
  function fill(target: Intake): void {
    const entries = log()?.entries ?? [];
    for (const entry of entries.slice(taken)) target.take(entry.update, entry.time);
    taken = entries.length;
    target.publish();
  }

  const firstMap = createMemo(() => log()?.map);
  createEffect(
    on(firstMap, async (map) => {
      setCoverage(undefined);
      if (!map) return;
      const audience = await audienceOf(map.mode);
      if (map !== firstMap()) return;
      const covered = audience.cover(map, () => lobby()?.players ?? []);
      taken = 0;
      fill(covered.feed);
      setCoverage(covered);
    }),
  );
  createEffect(
    on(log, (known) => {
      const target = coverage()?.feed;
      if (target && target.map === known?.map) fill(target);
    }),
  );
  const digest = () => {
    const known = log();
    if (!known || !coverage() || coverage()?.keepsSecrets) return undefined;
    return digestOf(known, modeOf(known.map.mode) ?? {});
  };
  return { coverage, digest, time, now };
}
