// Alerts with sound and vibration, shown over any screen.
import { createEffect, createMemo, createSignal, on, onCleanup, Show } from "solid-js";
import { modeOf } from "../modes";
import { lobby, onMessage, party, phase, select, send, serverNow, slot } from "../net/store";
import { play, type Tune } from "../sound";
import { isolated } from "../text/game";
import { text } from "../text/party";
import { listen } from "../ui/keyboard";
import { Button, Dialog, secondsLeft } from "../ui/parts";
import { showToast } from "../ui/toast";
import { hidden } from "../ui/visibility";
import { startCall, stopCall } from "./call";
import "./styles";

const TUNES = {
  warning: { notes: [76, 0, 72], step: 160, wave: "triangle", buzz: [150, 100, 150] },
  idle: { notes: [81, 0, 81, 0, 81], step: 110, buzz: [200, 100, 200] },
} satisfies Record<string, Tune>;

const CALL_MS = 2500;
/** Well under the time after which the server asks an idle player. */
const ACTIVITY_REPORT_MS = 15000;
const OVERTIME_NOTICE_MS = 120000;

const seated = select(({ session }) => session.role === "player");
const idleUntil = select(({ lobby, session }) => session.slot && lobby?.players[session.slot - 1]?.idleUntil);
/** There are two warnings: on reaching the head of the queue, and when the match before one's own has ended. */
const warning = select(({ lobby, waiting }) => waiting?.next && (lobby?.phase === "result" ? "last" : "first"));

function onAnyPress(handler: () => void): void {
  listen("pointerdown", handler);
  listen("keydown", handler);
}

function IdleQuestion(props: { until: number }) {
  const seconds = secondsLeft(() => props.until - serverNow());
  startCall({ title: () => text().idle.title, tune: TUNES.idle });
  onCleanup(stopCall);
  const answer = () => send({ t: "here" });
  onAnyPress(answer);
  return (
    <Dialog title={text().idle.title} onClose={answer}>
      <p>{text().idle.warning(<b role="timer">{seconds()}</b>)}</p>
      <Button class="primary" onClick={answer}>
        {text().idle.here}
      </Button>
    </Dialog>
  );
}

/** Solving a puzzle sends no command until the end, so report presses to keep the player from counting as idle. */
function reportPanelActivity(): void {
  let sentAt = -Infinity;
  onAnyPress(() => {
    const room = lobby();
    if (!slot() || !room?.deadline || serverNow() - sentAt < ACTIVITY_REPORT_MS) return;
    if (room.phase !== "running" || !modeOf(room.settings.mode)?.panel?.()) return;
    sentAt = serverNow();
    send({ t: "here" }, true);
  });
}

/**
 * The running screen has no room for the queue, so a toast names each newcomer. That includes the first, whose arrival
 * loads this chunk.
 */
function notifyOfNewcomers(): void {
  createEffect(
    on(party, (now, before) => {
      const newcomer = now?.queue.slice(before?.queue.length).at(-1);
      if (newcomer && slot() && phase() === "running") showToast({ text: text().joined(isolated(newcomer.name)) });
    }),
  );
}

function warnOfOvertime(): void {
  const drawnAt = createMemo(() => slot() && phase() === "running" && lobby()?.deadline);
  createEffect(() => {
    const wait = (drawnAt() || 0) - OVERTIME_NOTICE_MS - serverNow();
    if (wait < 0) return;
    const timer = setTimeout(() => showToast({ text: text().overtime, tone: "bad" }), wait);
    onCleanup(() => clearTimeout(timer));
  });
}

/** Calls a player whose tab is hidden when the last seat is taken, and when a countdown starts. */
function callFromOtherTab(): void {
  const full = createMemo(() => lobby()?.players.every((seat) => seat && !seat.bot));
  const starting = createMemo(() => phase() === "countdown");
  const call = (due?: boolean) => due && seated() && hidden() && startCall();
  for (const event of [full, starting]) createEffect(on(event, call, { defer: true }));
}

export function Alerts() {
  const [called, setCalled] = createSignal(false);
  createEffect(on(warning, (now) => now && play(TUNES.warning)));
  onMessage((message) => {
    if (message.t === "welcome" && message.called) {
      startCall();
      setCalled(true);
      setTimeout(() => setCalled(false), CALL_MS);
    }
  });
  createEffect(() => seated() || stopCall());
  callFromOtherTab();
  notifyOfNewcomers();
  reportPanelActivity();
  warnOfOvertime();
  return (
    <>
      <Show when={called()}>
        <div class="party row centre call">
          <p class="pop" role="alert">
            {text().call}
          </p>
        </div>
      </Show>
      <Show when={idleUntil()}>{(until) => <IdleQuestion until={until()} />}</Show>
    </>
  );
}
