import type russian from "../ru/history";
import { counted } from "./grammar";

export default {
  page: {
    rewinding: "Rewinding the tape…",
    toList: "To the list",
    toGame: "To the game",
    title: "History",
    loading: "Leafing through the annals…",
    again: "Try again",
    empty: "Nothing here yet.",
    emptyJoke: "Play a match and make history.",
    tabs: "Section",
    matches: "Matches",
    wins: "Wins",
    damaged: (count) => `Damaged records: ${count}`,
  },
  matches: {
    winner: "winner",
    damaged: "damaged record",
    number: (id) => `#${id}`,
    endings: {
      exit: "",
      time: "",
      tie: "draw",
      timeout: "draw, offline",
      forfeit: "gave up",
      network: "stopped",
      idle: "draw, no answer",
      overtime: "draw, out of time",
      owner: "stopped",
    },
    tally: [
      (count) => counted(count, "meeting", "meetings"),
      (count) => counted(count, "theft", "thefts"),
      (count) => counted(count, "trick", "tricks"),
    ],
  },
  standings: {
    title: "Table of wins",
    withBots: "Against bots",
    player: "Player",
    person: "human",
    wins: "Won",
    games: "Played",
  },
  records: "Best times",
  lengths: {
    title: "How long a match takes",
    kind: "To the exit",
    shortest: "From",
    median: "Usually",
    longest: "Up to",
    withBot: "with a bot",
    count: (count) => counted(count, "match", "matches"),
  },
  reveal: {
    loading: "Unfolding the map…",
    closestCall: "Closest call",
    you: "You",
    replay: "Watch the replay",
  },
} satisfies typeof russian;
