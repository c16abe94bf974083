import type russian from "../ru/hunt-tv";
import { counted } from "./grammar";

type Topic = (typeof russian)["topics"]["start"];

const topic = (fact: Topic["fact"], ...jokes: string[]) => ({ fact, jokes });
const points = (count: number) => counted(count, "point");

export default {
  tips: [
    "One key is one point, and five at once are fifteen. Greed pays. Sometimes.",
    "Keep an eye on the big screen: it shows the Minotaurs, and not you.",
    "The last half minute scores double.",
    "Steer early: your hero takes the next opening that way.",
    "The Minotaur can smell keys. The more you carry, the finer your bouquet.",
  ],
  timeLeft: "Time left",
  double: "Double points",
  standings: "Standings",
  inHand: (count) => `${counted(count, "key")} in hand`,
  cries: { caught: "Gotcha!", nearMiss: "Phew!" },
  over: { time: "Time's up!", early: "The round was cut short" },
  awards: {
    hunter: { title: "Terror of the maze", feat: (count) => counted(count, "catch", "catches") },
    porter: { title: "Biggest haul", feat: (count) => `${points(count)} at once` },
    dodger: { title: "By a whisker", feat: (count) => counted(count, "escape") },
  },
  topics: {
    start: topic(() => "Carry keys to the doors!", "And mind the horns."),
    rush: topic(() => "Double points from here on!", "Anybody can still win this."),
    finish: topic(() => "Ten seconds! Get to a door!", "Keys in hand count for nothing."),
    caught: topic(
      ({ who, by }) => [by, " catches ", who, "!"],
      "The horns change heads.",
      "Nothing personal. Moo.",
      "Changing of the guard.",
      "They suit you, honestly.",
      "That was quite a hug.",
    ),
    robbed: topic(
      ({ who, by, value }) => [by, " catches ", who, ` and takes ${counted(value, "key")}!`],
      "A pair of horns in exchange.",
      "And the door was so close.",
      "Daylight robbery.",
      "Thanks for carrying them.",
    ),
    delivered: topic(
      ({ who, value }) => [who, ` scores ${points(value)}.`],
      "Every little helps.",
      "The door is pleased.",
      "Delivered on time.",
      "Sign here, please.",
      "And straight back for more.",
    ),
    jackpot: topic(
      ({ who, value }) => [who, ` hits the jackpot: ${points(value)}!`],
      "The door barely shut.",
      "Greed has paid.",
      "They heard the jingle in the next maze.",
      "The Minotaur is biting his hooves.",
    ),
    near_miss: topic(
      ({ who, by }) => [who, " slips away from ", by, "!"],
      "Tail intact. Most of it.",
      "Olé!",
      "Close enough to smell the hay.",
      "He gores a perfectly good draught.",
    ),
    appointed: topic(({ who }) => [who, " is the new Minotaur!"], "Somebody has to be.", "Horns must not lie idle."),
    rages: topic(
      ({ who }) => [who, " sees red, and speeds up!"],
      "Lunch is long overdue.",
      "Hide the china.",
      "That is real steam.",
    ),
    leads: topic(
      ({ who }) => [who, " takes the lead!"],
      "Minotaurs, remember that name.",
      "But for how long?",
      "The crowd goes wild.",
      "The cup moves house.",
    ),
    threatens: topic(
      ({ who }) => [who, " is one door from the lead!"],
      "The leader is sweating.",
      "Minotaurs, your cue.",
      "No pressure.",
    ),
    laden: topic(
      ({ who }) => [who, " has a full load!"],
      "Where? We're not telling.",
      "You can smell it from here.",
      "Now to get it home.",
    ),
    arrives: topic(({ who }) => [who, " drops in!"], "Fashionably late.", "The Minotaurs love a guest."),
    leaves: topic(({ who }) => [who, " leaves the game."], "So there is a way out."),
    vanishes: topic(({ who }) => [who, " steps out of the maze."], "The points will keep.", "The kettle, perhaps."),
    returns: topic(({ who }) => [who, " is back!"], "We touched nothing.", "The Minotaurs missed you."),
  },
} satisfies typeof russian;
