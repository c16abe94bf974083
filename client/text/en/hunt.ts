import type russian from "../ru/hunt";
import { counted } from "./grammar";

const points = (count: number) => counted(count, "point");
const keys = (count: number) => counted(count, "key");
const ordinal = (place: number) => `${place}${["st", "nd", "rd"][place - 1] ?? "th"}`;

export default {
  card: {
    title: "Hunt: how to play",
    keys: { name: "Keys", use: "A bigger load pays more each" },
    door: { name: "Door", use: "Turns your keys into points" },
    minotaur: { name: "Minotaur", use: "Catches you, takes your keys" },
    caught: { name: "Caught?", use: "Now you are the Minotaur" },
  },
  sentence: "Carry keys to a door. The Minotaur takes them, and whoever he catches becomes the Minotaur.",
  steer: "Your hero keeps running. Swipe early, and they take the next opening.",

  goals: {
    start: ["Swipe to run", "Collect keys and carry them to a door"],
    collect: ["Collect keys", "and carry them to any door"],
    carry: ["Get to a door", "or risk it for one more key"],
    full: ["To a door, quick!", "You can't carry any more"],
    hurry: ["Last chance!", "Keys still in hand score nothing"],
    flee: ["Minotaur near!", "Run, or the horns are yours"],
    safe: ["You're safe", "But not for long. Run!"],
    stunned: ["You're the Minotaur", "You'll come round in a moment"],
    minotaur: ["Catch anybody!", "The arrow follows the scent"],
    raging: ["Rage! Get them!", "You run faster and see further"],
    asleep: ["You dozed off", "Swipe to wake up"],
  },
  news: {
    caught: (name, load) => ["You're caught!", [name, load ? ` takes ${keys(load)}` : " gets no keys from you"]],
    catch: (name, load) => ["Got one! Run!", [name, " is the Minotaur", load ? `. You get ${keys(load)}` : ""]],
    delivered: (value) => `+${points(value)}`,
    behind: (gap) => `${gap} behind the leader`,
    leading: "You're in the lead!",
    escaped: ["Phew, that was close!", "All horns and no catch"],
    missed: ["So close!", "Try heading them off"],
    rush: ["Double points!", "Until the round ends"],
    letOff: ["You're a runner again", "Somebody else has the horns"],
  },
  nowMinotaur: "Now you're the Minotaur",
  toRunAgain: "One catch, and you run again",

  load: {
    label: (load, worth) => `You carry ${keys(load)}, worth ${points(worth)} at a door`,
    worth: (value) => [value, " at a door"],
    empty: "no keys in hand",
    more: (gain) => `next key adds ${gain}`,
    full: "hands full",
  },
  place: (place) => `${ordinal(place)} place`,
  pointsUnit: (count) => (count === 1 ? "point" : "points"),
  standing: (place, count) => `You are ${ordinal(place)}, with ${points(count)}`,
  leader: "Leader",
  standings: "Everybody's points",
  timeLeft: "Time left",
  hints: { door: "Door", heard: "The Minotaur's steps", scent: "Scent" },

  leave: {
    button: "Leave the round",
    sure: "Leaving?",
    no: "Keep running",
    yes: "Yes, I'm leaving",
  },
  othersPlayOn: "The others play on. You can come back, but with no points.",
  roundEnds: "Everybody else is a bot, so the round will end.",
} satisfies typeof russian;
