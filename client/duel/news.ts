// What a player is told of the race. Each piece of news is a toast, a tune with its buzz, and something on the maze.
import type { DuelEvent, Scene } from "../../modules/duel/wire";
import type { ServerMessage } from "../../modules/protocol/messages";
import { ofSlot } from "../../modules/shared/slots";
import { me } from "../net/store";
import { play, TUNES, type Tune } from "../sound";
import { anyOf } from "../text/format";
import { showToast } from "../ui/toast";
import { startEffect, type Effect } from "./effects";
import { atDoor, crowned, scene, takesSparks } from "./scene";
import { text } from "./text";
import { DUEL_TUNES } from "./tunes";

type News = keyof ReturnType<typeof text>["news"];
type Cue = [tune: Tune, tone?: "good" | "bad", effect?: Effect];

const RIVAL_KEY: Cue = [DUEL_TUNES.rivalKey, "bad", "rivalKey"];
const RIVAL_DOOR: Cue = [DUEL_TUNES.siren, "bad", "rivalDoor"];

const CUES: Record<News | DuelEvent, Cue> = {
  rival_key: RIVAL_KEY,
  rivalKeyToo: RIVAL_KEY,
  rivalKeyToGust: RIVAL_KEY,
  rival_door: RIVAL_DOOR,
  rivalDoorToGust: RIVAL_DOOR,
  crowned: [TUNES.open, "good"],
  ownDoor: [DUEL_TUNES.homeStretch, "good"],
  spark: [DUEL_TUNES.spark, "good", "spark"],
  sparkUnderCrown: [TUNES.drop],
  pocketFull: [TUNES.drop],
  rocket: [DUEL_TUNES.rocket, "good", "rocket"],
  gust: [DUEL_TUNES.gust, "good", "gust"],
  gusted: [DUEL_TUNES.gusted, "bad", "gust"],
  stand_bare: [DUEL_TUNES.chase, "bad", "robbed"],
  theft_worked: [DUEL_TUNES.snigger, "good"],
};

function tell(news: News): void {
  const [tune, tone, effect] = CUES[news];
  const { fact, jokes } = text().news[news];
  showToast({ text: fact, aside: anyOf(jokes), tone });
  play(tune);
  if (effect) startEffect(effect);
}

/** News of the rival ends with what the player can do about it. An event comes before the scene that it changes. */
function newsOf(kind: DuelEvent, { keys, near, spark, blownOut }: Scene): News {
  const mayBlow = spark && !blownOut;
  if (kind === "rival_key" && ofSlot(keys, me())) return "rivalKeyToo";
  if (kind === "rival_key" && mayBlow) return "rivalKeyToGust";
  // A player who is near their own door keeps the crown, and has nobody to blow at.
  return kind === "rival_door" && mayBlow && !ofSlot(near, me()) ? "rivalDoorToGust" : kind;
}

const isDuelEvent = (kind: string): kind is DuelEvent => kind in CUES;

export function notify(message: ServerMessage, before?: Scene): void {
  if (message.t === "event" && isDuelEvent(message.kind)) tell(newsOf(message.kind, scene()));
  if (message.t !== "scene" || !before) return;
  if (atDoor(me()) && !atDoor(me(), before)) tell("ownDoor");
  else if (crowned() && !before.crown) tell("crowned");
}

/** Explains why the player did not pick up the spark that they stand on. */
export function explainSpark(): void {
  if (!takesSparks()) tell(crowned() ? "sparkUnderCrown" : "pocketFull");
}
