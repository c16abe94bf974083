import type { Line, PuzzleId } from "../../../../modules/expedition/wire";
import { listed, mirrorAt, spaced, valves } from "../../clues";
import { entry, type Chapter } from "../../wording";
import { counted } from "../grammar";
import { ALPHABET } from "./cipher";
import { ITEM_NAMES, SHAPE_NAMES, STUDY_NAMES, TOOL_NAMES, TRIAL_NAMES } from "./names";

const RIDDLES = [
  "everyone walks all over it, and it never complains",
  "nobody wants to hug it",
  "he was framed, and he's watching you",
  "it has two hands and never claps",
  "its tenants never come up for air",
  "he dozed off one winter, and still stands there",
];

export const PUZZLE_LINES = {
  "puzzle.wrong": "Not that.|Impressive confidence, though.",
  "puzzle.progress": "Yes, go on!",
  "puzzle.done_already": "This one is solved.|Nobody called for an encore.",
  "puzzle.rooms_left": (left) => `${counted(Number(left), "more room")} to the shard.`,
  "puzzle.jammed": "Three misses: the keys are jammed for a bit.|The safe needs some time alone.",
  "puzzle.unjammed": "The keys work again.|The safe forgives you.",
  "puzzle.alarm_warning": (left) => `${counted(Number(left), "second")} to the siren!`,
  "puzzle.alarm": "The siren! Start again from the lever.|The neighbours are banging on the pipes.",
  "cache.empty": "This stash is empty.|The spider shrugs, eight times.",

  "study.goal": "One of six things hides a button. Find it and push it.|There's a clue in a stash nearby.",
  "study.clue": (thing) => `A note about the button: “${entry(RIDDLES, thing)}”.`,
  "study.near": "Warm! The button is one thing over.|A wire runs off sideways.",
  "study.button": "There's the button! Push it.|Big and red, as is proper.",
  "study.solved": "Click! The study is done.|The bear pretends it saw nothing.",
  "study.hint1": "Search the stashes: there's a note.",
  "study.hint2": "“Warm” means the button is one thing to the left or right.",
  "study.hint3": (thing) => `Answer: the ${entry(STUDY_NAMES, thing)}.`,

  "gate.goal": "The gate needs a key and an oil can from the stashes.|Or pick the lock: slow, but no walking.",
  "gate.locked": "You need the rusty key and the oil can.|“Please” was not the magic word.",
  "gate.near": "Almost! The key and the oil only work together.|This rust is older than you.",
  "gate.picking": "Another pin gives way.|You have a worrying talent.",
  "gate.solved": "The gate is open!|They heard that creak at the volcano.",
  "gate.hint1": "Search both stashes nearby.",
  "gate.hint2": "One stash has the key, the other the oil can. You need both.",
  "gate.hint3": "Press “Pick the lock” until every pin gives up.",

  "well.goal": "The iron door handle fell down the well. Make tackle from two things.|The parts are in the stashes.",
  "well.near": "Almost! One of the two is right.|The other just came along.",
  "well.rod": "You've made a magnetic fishing rod!|Patent it later.",
  "well.too_deep": "Out of reach: you need tackle.|The echo suggests a rethink.",
  "well.solved": "A bite! The handle is on, the door is open.|Tell everyone it was this big.",
  "well.hint1": "The handle is iron, and the well is deep.",
  "well.hint2": "One thing must attract, and the other must reach.",
  "well.hint3": "Combine the magnet and the string, then fish the handle out.",

  "safe.goal": "Enter the four-digit code.|The owner hid two digits in each stash. Very secure.",
  "safe.clue": (code) => `Safe code: ${spaced(code)}`,
  "safe.near": (right) => `Almost! Digits in the right place: ${right}.|The safe is getting nervous.`,
  "safe.solved": "The safe is open!|Inside is a card: “Well done”.",
  "safe.hint1": "The digits are in two stashes nearby.",
  "safe.hint2": "One stash has the start of the code, the other the end.",
  "safe.hint3": (code) => `Answer: ${spaced(code)}.`,

  "organ.goal": "Listen to the organ and repeat the five shapes in order.|No ear needed. Eyes will do.",
  "organ.plays": "The organ plays. Remember the shapes!",
  "organ.near": "Almost! A slip near the end. From the top.|Bach winces, but stays.",
  "organ.solved": "Bravo! The door is open.|A hanging ovation from the bats.",
  "organ.hint1": "Listen as often as you like.",
  "organ.hint2": "Say the shapes aloud. After a slip, start from the first.",
  "organ.hint3": (shapes) => `Answer: ${listed(SHAPE_NAMES, shapes)}.`,

  "cloakroom.goal": "A wet corridor ahead. Take boots or an umbrella, not both.|A stash says where the water is.",
  "cloakroom.clue": (leak) => `A notice: “The corridor ${leak === "1" ? "ceiling leaks" : "is knee-deep in water"}”.`,
  "cloakroom.dressed": (item) => `You take the ${entry(ITEM_NAMES, item)}. Now for the corridor.|No exchanges.`,
  "cloakroom.undressed": "Take the boots or the umbrella first.|“I haven't got all day, dear.”",
  "cloakroom.near": "Almost, but wrong outfit. You'll have to crawl.|The attendant knew it.",
  "cloakroom.crawling": "You crawl along a wet pipe.|But in style.",
  "cloakroom.solved": "You're through!|Keep the ticket as a souvenir.",
  "cloakroom.hint1": "Read the notice in the stash.",
  "cloakroom.hint2": "Boots for water below, an umbrella for water above.",
  "cloakroom.hint3": "The wrong one will do too: press “Crawl”.",

  "boiler.goal":
    "Pull the lever, shut the valves in order and seal the hatch before the siren.|The stashes have the order.",
  "boiler.clue": (order) => `Valve order: ${valves(order)}`,
  "boiler.armed": "The clock is ticking! Shut the valves.|The boiler seethes at the sight of you.",
  "boiler.near": "Almost! A slip near the end. Valves from the top.|Psssht.",
  "boiler.quiet": "The steam is off. Seal the hatch!",
  "boiler.steam": "Steam holds the hatch open. Valves first.|Enjoy the sauna.",
  "boiler.solved": "Hatch sealed, boiler saved!|Expect hot water by autumn.",
  "boiler.hint1": "Get the order from two stashes, then pull the lever.",
  "boiler.hint2": "Lever, four valves, hatch. After a slip, the valves start over.",
  "boiler.hint3": (order) => `Answer: lever, valves ${valves(order)}, hatch.`,

  "scroll.goal": "The letters have slid round the wheel. Turn it until a word appears.|A stash has the first letter.",
  "scroll.clue": (letter) => `The word on the scroll begins with “${entry(ALPHABET, letter)}”.`,
  "scroll.near": "Almost! A notch or two more.|So far it sounds like a sneeze.",
  "scroll.solved": "That's the word! The door is open.|Ancient wisdom is overrated.",
  "scroll.hint1": "The word's first letter is in a stash.",
  "scroll.hint2": "Turn one notch at a time, and read the lower line.",
  "scroll.hint3": (shift) => `Answer: shift ${shift}.`,

  "gallery.goal":
    "Fit the bulb, and turn the mirrors to lead the beam to the target.|The bulb is in a stash. Where else?",
  "gallery.dark": "Too dark: get the bulb from a stash.|The mirrors reflect on your situation.",
  "gallery.lit": "Light! Now turn the mirrors.|So it takes just one hero.",
  "gallery.near": "Almost! The beam just missed the target.|It actually flinched.",
  "gallery.solved": "Bullseye! The door is open.|And not one mirror broken.",
  "gallery.hint1": "Follow the beam from the lamp, mirror by mirror.",
  "gallery.hint2": "Work backwards: where could the beam reach the target from?",
  "gallery.hint3": (cell) => `Turn the mirror in row ${mirrorAt(cell).row}, column ${mirrorAt(cell).column}.`,

  "robot.goal": "Bring the door down to exactly zero on one charge.|No overkill: the door is rented.",
  "robot.clue": (rams) =>
    `The robot's manual: “${rams === "0" ? "Leave the ram alone" : `Use the ram exactly ${counted(Number(rams), "time")}`}”.`,
  "robot.near": "Almost! Off by one.|The robot grinds its teeth. Why does it have teeth?",
  "robot.flat": "That didn't add up. Door and charge are as new.|The robot suggests counting first.",
  "robot.solved": "The door is down!|It said “pull”, but never mind.",
  "robot.hint1": "Add up the blows first: they must equal the door exactly.",
  "robot.hint2": "Start with the ram: a stash says how many times.",
  "robot.hint3": (tools) => `Answer: ${listed(TOOL_NAMES, tools)}.`,

  "vault.goal": "Read the inscriptions and place the shards in order, earliest first.",
  "vault.locked": (missing) =>
    `Your key is inside. You need ${counted(Number(missing), "more shard")}.|Knocking won't help.`,
  "vault.near": "Almost! One shard is in its place.|The other two should swap.",
  "vault.solved": "The vault is open! Take the key to the exit!|Run: your rival isn't napping.",
  "vault.hint1": "Three inscriptions, one story.",
  "vault.hint2": "What comes first, what comes next, and what comes last?",
  "vault.hint3": (order) => `Answer: ${listed(TRIAL_NAMES, order.split(",")).toLowerCase()}.`,
} satisfies Chapter<Line, PuzzleId | "puzzle" | "cache">;
