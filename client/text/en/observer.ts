import type russian from "../ru/observer";
import { TOPICS } from "./commentator";
import { counted } from "./grammar";

const steps = (count: number) => counted(count, "step");

export default {
  topics: TOPICS,
  arena: {
    score: (score) => `Score ${score}`,
    ticker: "Events",
    zoomOut: "Zoom out",
    zoomIn: "Zoom in",
    steer: "Move the map with the arrows",
    steering: "Arrows move the map. OK when done",
    wholeMap: "Whole map",
    follow: (name) => `Follow ${name}`,
    map: "Map of the maze",
    fullScreen: "Full screen",
  },
  player: {
    atExit: "On the doorstep!",
    ownKey: "own",
    stolenKey: "stolen",
    toKey: (count) => `${steps(count)} to the key`,
    toExit: (count) => `${steps(count)} to the door`,
  },
  tally: {
    free: "Free!",
    atExit: "On the very doorstep",
    closestCall: "Closest call",
    keyFound: "Key found",
    steps: "Steps",
    deadEnds: "Dead ends",
    explored: "Explored",
    thefts: "Thefts",
    draw: "A draw",
    never: "no",
    atLeast: (figure) => `${figure}+`,
    noLater: (time) => `by ${time}`,
    fromExit: (count) => `${steps(count)} from the door`,
    fromKey: (count) => `${steps(count)} from the key`,
    wins: (name) => [name, " wins"],
    reasons: {
      exit: "Freedom! We'll send a search party for the other one.",
      tie: "Out together. Even the photo finish can't tell.",
      timeout: "A player vanished and never came back. The maze isn't talking.",
      forfeit: "The rival gives up. This round goes to the maze.",
      idle: "A player dozed off, and the queue would not wait.",
      overtime: "Time is up: people were waiting.",
      network: "Match stopped: the board's Wi-Fi settings were changed.",
    },
  },
  replay: {
    close: "Close the replay",
    gap: (from, to) => `The tape ran short: nothing was recorded from ${from} to ${to}.`,
    routes: "Routes",
    tally: "Results",
    pause: "Pause",
    restart: "From the top",
    resume: "Resume",
    timeline: "Match time",
    speed: (times) => `Speed ×${times}`,
    title: "Match replay",
    missing: "There is no such match in the history.",
    damaged: "The record of this match is damaged.",
    fault: "The server is there, but could not hand over the history.",
  },
} satisfies typeof russian;
