import type russian from "../ru/away";

export default {
  called: "They're waiting for you!",
  deadline: (seconds) => ["Be back in the game within ", seconds, " s, or they go on without you."],
  queued: "You're in the queue",
  passedOver: "You keep your place, but others go ahead while you are on this page.",
  back: "Back to the game",
  stay: "Stay here",
} satisfies typeof russian;
