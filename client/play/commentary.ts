// What the page says and plays when something happens to the player. The fact comes first, then the joke.
import { PALETTE } from "../art/sprite";
import type { Mode } from "../mode";
import { me, onMessage } from "../net/store";
import { play, TUNES, type Tune } from "../sound";
import { nameEvent } from "../state/state";
import { anyOf } from "../text/format";
import { text } from "../text/feedback";
import { showToast } from "../ui/toast";

type TopicName = keyof ReturnType<typeof text>["events"];

const isTopic = (kind: string): kind is TopicName => kind in text().events;

const CUES: Partial<Record<TopicName, [tune: Tune, tone?: "good" | "bad"]>> = {
  pickup: [TUNES.pickup, "good"],
  theft: [TUNES.theft],
  robbed: [TUNES.refusal, "bad"],
  drop: [TUNES.drop],
  meeting: [TUNES.meeting],
  returned: [TUNES.pickup, "good"],
  caught: [TUNES.meeting, "bad"],
  vision: [TUNES.vision, "good"],
  compass: [TUNES.compass],
  exit_locked: [TUNES.refusal, "bad"],
  exit_open: [TUNES.open, "good"],
};

/** Comments on the match for as long as the calling component lives. */
export function commentate(mode: Mode, burst: (colour: string) => void): void {
  const comment = (topic: TopicName) => {
    const words = text().events[topic];
    const [tune, tone] = CUES[topic] ?? [];
    if (tune) play(tune);
    if (!words) return;
    showToast({ text: words.fact, aside: anyOf(words.jokes), tone });
    if (topic !== "drop") burst(PALETTE[tone === "bad" ? "r" : "y"] ?? "");
  };

  onMessage((message, { match: before }, { match: after }) => {
    if (message.t === "event" && message.kind !== "meeting") {
      const event = nameEvent(message);
      const topic = event.kind === "dropStolen" ? "drop" : event.kind;
      if (isTopic(topic) && !mode.describe?.(event, before.events.at(-1))) comment(topic);
    }
    if (message.t !== "view") return;
    const { carrying } = message;
    // Only the view that follows a meeting tells what it did.
    if (before.events.some(({ kind }) => kind === "meeting")) {
      // A key that lay in the meeting's cell was picked up first, so it does not count as stolen.
      const held = before.events.find(({ kind }) => kind === "pickup")?.owner ?? before.view?.carrying;
      comment(carrying === held ? "meeting" : carrying === me() ? "returned" : "caught");
    }
    if (after.standEmpty && !before.standEmpty && carrying !== me() && !mode.describe?.({ kind: "robbed" }))
      comment("robbed");
  });
}
