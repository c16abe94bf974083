import type { Line } from "../../../../modules/expedition/wire";
import { COSTS } from "../../../../modules/shared/expedition";
import { refusals } from "../../gifts";
import type { Chapter } from "../../wording";
import { ITEM_NAMES } from "./names";

const refusal = refusals(ITEM_NAMES);

export const SEA = {
  "sea.landing":
    "A sign: “Swimmers drown past the fourth line of buoys. Rest on islands”.|Below: “The shark can't read”.",
  "sea.enter": "You're in the sea. Each line of buoys costs energy.|The water is bracing. Very.",
  "sea.tired": (lines) =>
    lines === "1" ? "Past the first buoys.|Quite pleasant, so far." : "Past the second buoys.|Your paws turn to lead.",
  "sea.exhausted": "Almost no energy! One more line and you sink.|Find land, now.",
  "sea.drowned": "You sank. You'll come round on the jetty.|Glug. Glug glug.",
  "sea.rested": "Land! Your energy is back.|And there's sand in everything.",
  "sea.chest_empty": "The chest is empty: you have its shard.|The crab would like the lid shut.",
  "sea.keep_key": "You can't drop a key at sea or on an island.|The crabs would have it.",
  "fish.flying": "",
  "fish.fat": "",

  "dolphin.no_whistle": "You need the whistle: it's near the jetty.|Dolphins don't answer to “yoo-hoo”.",
  "dolphin.comes": `A dolphin pulls up. Hop on!|One ride, then it rests for ${COSTS.dolphinRestMs / 1000} s.`,
  "dolphin.here": "The dolphin is already here.|And now its ears are ringing.",
  "dolphin.resting": "The dolphin is on a break. Whistle later.|Union rules.",
  "dolphin.too_dry": "Whistle at the water's edge.|Dolphins don't do sand.",
  "dolphin.leaves": "The dolphin has left.|It has other fares.",
  "dolphin.absent": "There's no dolphin here.|A jellyfish is touched, though.",
  "dolphin.mount": "You're on a dolphin: fast, tireless and shark-proof.|Hold on to the fin!",
  "dolphin.mount_twice": "You're already on the dolphin.|It has no upper deck.",
  "dolphin.mount_nothing": "Nothing to ride: whistle first.|The wave declined.",
  "dolphin.ride_over": "The ride is over, and the dolphin is off to rest.|It hopes for five stars.",
  "dolphin.not_riding": "You're not on a dolphin.|And you can't get off yourself.",
  "dolphin.look": "Sleek, wet and smiling.|Clearly smarter than both of us.",
  "dolphin.pet": "The dolphin squeaks happily.|It feels like a wet aubergine.",
  "dolphin.talk": "The dolphin says: “Eee-eee, click!”|It only drives a taxi for fun, you know.",
  "dolphin.kiss": "The dolphin blushes.|No prince. It never promised one.",

  "offer.dolphin": refusal("The dolphin politely hands it back.", "One spin on the nose, and no sale.", {
    sandwich: "It's off carbs.",
    whistle: "It has one built in.",
    matches: "It doesn't smoke.",
    newspaper: "It has done that crossword.",
    sock: "It has nothing to put it on.",
    rod: "It objects: it has friends down there.",
  }),
  "offer.fish": refusal("The fish won't have it.", "They say nothing, disapprovingly.", {
    sandwich: "They know how free bread ends.",
    newspaper: "Their uncle was wrapped in one.",
    rod: "Very funny.",
    umbrella: "Too late: they're soaked.",
    oil: "They don't see themselves in oil.",
  }),
  "offer.gulls": refusal("The gulls refuse.", "They scream that they've seen better.", {
    sandwich: "It's no fun unless it's stolen.",
    whistle: "They're louder without it.",
    log: "They're gulls, not woodpeckers.",
    sock: "One of them has fainted.",
  }),
  "offer.no_fish": "No fish at night.|They're asleep. Don't knock on the water.",
  "offer.no_item": "You don't have that.|It's the thought that counts.",

  "whale.surfaces": "A whale! It's taking you to an island.|No ticket needed: you've been swallowed.",
  "whale.lands": "The whale spits you onto an island.|Last stop. Take all your belongings.",
  "shark.warning": "A fin! Swim for land!|That's no dolphin. Not even slightly.",
  "shark.chases": "The shark is after you! Keep moving!|It has tucked in its napkin.",
  "shark.escaped": "The shark gives up.|It says it wasn't hungry anyway.",
  "shark.bites": "Chomp! You'll come round on the jetty.|Chewed and spat out. How insulting.",
} satisfies Chapter<Line, "sea" | "fish" | "dolphin" | "offer" | "whale" | "shark">;
