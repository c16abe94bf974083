import type russian from "../ru/big-screen";

export default {
  bigLobby: {
    needOne: "One more brave soul wanted",
    needTwo: "Two brave souls wanted",
    firstStarts: "Player 1 starts the race",
    notReady: "Waiting for everyone to be ready",
    pointCamera: "Point your phone's camera here",
    observers: (count) => `Watching: ${count}`,
    history: "History",
    vacant: "Free seat",
    ready: "Ready",
    gettingReady: "Plucking up courage",
    offline: "Offline",
    away: "Back soon",
    wins: (count) => `. Wins: ${count}`,
    qrCode: "Code to join the game",
    leave: "Stop watching",
    settings: (mode, map) => `${mode}, ${map.toLowerCase()} map`,
  },
  tooSmall: {
    title: "This takes a big screen",
    advice: "The whole maze won't fit here. Use a screen of 1024 × 768 or more, or stretch the window.",
    tight: "The screen is under 1024 × 768, so the maze will be small.",
    anyway: "Watch anyway",
    fullScreen: "Full screen",
    back: "Back",
  },
  waiting: {
    connecting: "Connecting…",
    full: "Every seat in the audience is taken",
    promise: "No need to press anything: the show starts by itself.",
  },
  pause: {
    title: "Paused",
    absent: (name) => [name, " has dropped off. Something must have chewed the cable."],
    untilDraw: (seconds) => ["A draw in ", seconds, " s"],
  },
  finale: {
    tally: "Results",
    routes: "Routes",
    replay: "Replay",
    rematch: (name) => [name, " demands a rematch!"],
  },
  tips: [
    "Find your key, then your door. First one out wins.",
    "The players see seven cells. The audience sees everything, and suffers in silence.",
    "You can run off with your rival's key. It's legal, if not polite.",
    "When players meet, keys go back to their owners. No hard feelings.",
    "Players must not look at this screen. Turn them round.",
    "No rival? Call a bot: it never tires and never sulks.",
  ],
} satisfies typeof russian;
