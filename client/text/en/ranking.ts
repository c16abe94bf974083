import type russian from "../ru/ranking";

/** A ranking is shorter than 21 lines. */
const ORDINALS: Partial<Record<number, string>> = { 1: "st", 2: "nd", 3: "rd" };

export default {
  title: "Places and points",
  you: "you",
  left: "left",
  round: {
    over: "Round over",
    stopped: "Round stopped",
    victory: "You win!",
    place: (place) => `${place}${ORDINALS[place] ?? "th"} place`,
    rewatch: "Watch the replay",
    next: "Next round",
    forEverybody: "One press starts it for everybody.",
    newcomer: "You have a seat, and play in the next round.",
    inLobby: "The others are in the lobby.",
  },
} satisfies typeof russian;
